// Loaded only once the reader has a report to open.
export { ReportError, readReport } from '../../live/check/read-report.ts';
export { fileText } from '../share/file-text.ts';
export { addColumn } from './own-column.tsx';
export { ReportView } from './ReportView.tsx';
