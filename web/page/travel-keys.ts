import { focusIsByKeyboard } from './focus.ts';

const grid = '[data-kind=group][aria-label=Numbers]';

function nextCell(cell: HTMLInputElement, key: string): HTMLInputElement | undefined {
  const cells = [...(cell.closest(grid)?.querySelectorAll('input') ?? [])];
  if (key === 'Enter') return cells[cells.indexOf(cell) + 1];
  const column = cells.filter((other) => other.offsetLeft === cell.offsetLeft);
  if (key === 'ArrowDown') return column[column.indexOf(cell) + 1];
  return key === 'ArrowUp' ? column[column.indexOf(cell) - 1] : undefined;
}

/** In a grid of numbers, Enter goes on to the next cell, and the arrows go up and down. */
export function moveInGrids(root: HTMLElement): void {
  root.addEventListener('keydown', (event) => {
    const next = event.target instanceof HTMLInputElement && !event.isComposing && nextCell(event.target, event.key);
    if (!next) return;
    event.preventDefault();
    next.focus();
    next.select();
  });
}

/** On a row of tabs, the left and right arrows go round the row. */
export function moveAmongTabs(root: HTMLElement): void {
  root.addEventListener('keydown', (event) => {
    const way = ['ArrowLeft', '', 'ArrowRight'].indexOf(event.key) - 1;
    const tab = event.target;
    if (way < -1 || event.altKey || !focusIsByKeyboard() || !(tab instanceof HTMLElement) || tab.role !== 'tab') return;
    const tabs = [...(tab.parentElement?.querySelectorAll<HTMLElement>('[role=tab]') ?? [])];
    event.preventDefault();
    tabs.at((tabs.indexOf(tab) + way) % tabs.length)?.focus();
  });
}
