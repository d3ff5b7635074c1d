// The table is built with the page, and is too large to be an island. So the reader's column is added to it here.
import { type ComponentChildren, render } from 'preact';
import type { Report } from '../../live/check/report.ts';
import { href } from '../site/href.ts';
import { Inline } from '../ui/Inline.tsx';
import { Verdict } from '../ui/Verdict.tsx';
import { detailsId, type OwnCell, ownCells, plainCell, scenarioPath } from './own-cells.ts';

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  content?: ComponentChildren,
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  render(content, made);
  return made;
}

function cellElement({ id, status, tone, words, spoken, differing }: Omit<OwnCell, 'title'>): HTMLElement {
  // Not every browser opens a fold for a link that leads into it.
  const openFold = (): void => document.getElementById(detailsId(id))?.closest('details')?.setAttribute('open', '');
  return element(
    'td',
    { className: `own ${status}` },
    <a href={differing.length > 0 ? `#${detailsId(id)}` : href(scenarioPath(id))} onClick={openFold}>
      <Verdict tone={tone}>
        <span class="who">Your broker </span>
        <span class="what">{words}</span>
        {spoken && <span class="visually-hidden">, {spoken}</span>}
      </Verdict>
    </a>,
  );
}

/** The table lists only scenarios in which a recorded broker differs. The reader's may differ in others. */
function extraRows(cells: OwnCell[], recorded: number): HTMLElement {
  const body = element('tbody', {});
  const heading = element('tr', { className: 'subject-row' });
  heading.append(element('th', { scope: 'rowgroup', colSpan: recorded + 2 }, 'Where only your broker differs'));
  body.append(heading);
  for (const cell of cells) {
    const others = element(
      'td',
      { className: 'own-others', colSpan: recorded },
      <a href={href(scenarioPath(cell.id))}>No recorded broker differs in this</a>,
    );
    others.style.setProperty('--brokers', String(recorded));
    const row = element('tr', {});
    row.append(element('th', { scope: 'row' }, <Inline text={cell.title} />), cellElement(cell), others);
    body.append(row);
  }
  return body;
}

/** Puts the report's column before those of the recorded brokers, and gives the function that takes it out. */
export function addColumn(table: HTMLTableElement, report: Report): () => void {
  const unplaced = new Map(ownCells(report).map((cell) => [cell.id, cell]));
  const added: HTMLElement[] = [];
  function add(after: Element | null | undefined, made: HTMLElement): void {
    after?.after(made);
    added.push(made);
  }

  const head = table.rows[0];
  const recorded = (head?.cells.length ?? 1) - 1;
  add(
    head?.cells[0],
    element(
      'th',
      { scope: 'col', className: 'own' },
      <>
        Your <span>broker</span>
      </>,
    ),
  );
  for (const row of table.querySelectorAll<HTMLTableRowElement>('[data-probe]')) {
    const id = row.dataset.probe ?? '';
    add(row.cells[0], cellElement(unplaced.get(id) ?? { id, ...plainCell('not-run'), differing: [] }));
    unplaced.delete(id);
  }
  const onlyOwn = [...unplaced.values()].filter(({ status }) => ['choice', 'departure', 'unknown'].includes(status));
  if (onlyOwn.length > 0) add(table.tHead, extraRows(onlyOwn, recorded));
  return () => {
    for (const made of added) made.remove();
  };
}
