// An assignment of the teacher's own, opened at "Print or export".
export async function openForExport(shoal, { items, ...settings }) {
  const assignment = {
    version: 1,
    id: 'a1',
    title: 'Week 3',
    instructions: '',
    tries: 1,
    hints: true,
    feedback: 'atOnce',
    variants: 1,
    handedOut: [],
    ...settings,
    items: items.map((item) => (item.pool ? item : { points: 1, pool: [item] })),
  };
  await shoal.show('Teach');
  const [chooser] = await Promise.all([shoal.page.waitForEvent('filechooser'), shoal.press('Open a file…')]);
  const buffer = Buffer.from(`shoal-assignment\n${JSON.stringify(assignment)}\n`);
  await chooser.setFiles({ name: 'assignment.txt', mimeType: 'text/plain', buffer });
  await shoal.press('Print or export…');
}
