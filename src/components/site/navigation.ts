export interface Section {
  label: string;
  path: `/${string}`;
}

/** The header's links, in order. */
export const SECTIONS: readonly Section[] = [
  { label: 'Learn', path: '/learn/' },
  { label: 'Challenges', path: '/challenges/' },
  { label: 'Troubleshoot', path: '/troubleshoot/' },
  { label: 'Reference', path: '/reference/' },
];

/** They follow the sections. A wide screen has them in one menu, and a narrow one in the list. */
export const TOOLS: readonly (Section & { purpose: string })[] = [
  { label: 'Diagnose', path: '/diagnose/', purpose: 'Find the fault in a log or in settings' },
  { label: 'Topic matcher', path: '/matcher/', purpose: 'Test filters on your own topics' },
  { label: 'Workbench', path: '/workbench/', purpose: 'Simulate your own system' },
  { label: 'Test your broker', path: '/live/', purpose: 'Run the guide’s tests on a real broker' },
];
