// Goes through the pages and dialogs of Teach, and leaves it on its first page.
import { fixture } from './files.mjs';
import { drop } from './results.mjs';

/** Calls `visit` with a name for each place, while that place is on show. */
export async function teachTour(shoal, visit) {
  const open = async (name, role = 'button') => {
    await shoal.press(name, role);
    await visit(String(name));
  };
  const dialog = async (opener, ...parts) => {
    await open(opener);
    for (const part of parts) await open(part, 'radio');
    await shoal.press('Close');
  };
  await shoal.show('Teach');
  await open('Start from k-means by hand');
  await dialog('Add questions…', /own/i, /data/i);
  await dialog('Print or export…', 'Moodle', 'SCORM');
  await dialog('Hand out…');
  await open('Preview as a student');
  await open('Hand in…');
  await open('Hand in now');
  await shoal.press('Back to the editor');
  await open('Mark results');
  await dialog('Paste codes…');
  await drop(shoal, { 'mine.shoal': fixture('teaching-1/assignment.shoal') });
  await shoal.press('Dismiss');
  await drop(shoal, { 'codes.txt': fixture('teaching-1/codes.txt'), 'notes.txt': 'Sorry, late.' });
  await shoal.says(/^Marked/);
  for (const view of ['Questions', 'Mistakes', /^To check/, 'Gradebook']) await open(view, 'radio');
  await open('Replay attempts');
  await shoal.press('Back to the marks');
  await shoal.press('Go back');
  await open('Back to Teach');
  await open('Delete k-means by hand');
  await shoal.press('Delete');
}
