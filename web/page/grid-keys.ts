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
