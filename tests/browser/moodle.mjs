// Reads and marks Moodle XML by the rules of Moodle's importer, knowing nothing of how Shoal wrote it.

/** Runs in the page, which has the parsers. Returns each question with its words as a student would see them. */
export function importQuiz(xml) {
  const quiz = new DOMParser().parseFromString(xml, 'application/xml');
  if (quiz.querySelector('parsererror')) throw new Error(quiz.querySelector('parsererror').textContent);
  const parsed = (html) => new DOMParser().parseFromString(html, 'text/html').body;
  const seen = (html) => parsed(html).textContent;
  const decoded = (text) => seen(text.replaceAll('<', '&lt;'));
  const textOf = (element, path) => element.querySelector(`:scope > ${path}`)?.textContent ?? '';

  // In a gap, a separator does not count after a backslash, nor # after an ampersand.
  const clozeGap = /\{\d*:([A-Z_]+):(.+?)(?<!\\)\}/gs;
  const clozeAnswers = (type, list) =>
    list.split(/(?<!\\)~/).map((alternative) => {
      const [, equals, percent, rest] = /^(?:(=)|%(-?\d+)%)?(.+)$/s.exec(alternative);
      const [answer, feedback = ''] = rest.split(/(?<!\\|&|&amp;)#/);
      const [text, tolerance] = type === 'NUMERICAL' ? answer.split(':') : [seen(decoded(answer))];
      return { text, tolerance, fraction: equals ? 100 : Number(percent ?? 0), feedback: seen(decoded(feedback)) };
    });
  const plainAnswers = (question, type) =>
    [...question.querySelectorAll(':scope > answer')].map((answer) => ({
      text: type === 'multichoice' ? seen(textOf(answer, 'text')) : textOf(answer, 'text'),
      tolerance: textOf(answer, 'tolerance'),
      fraction: Number(answer.getAttribute('fraction')),
      feedback: seen(textOf(answer, 'feedback > text')),
    }));

  let category;
  return [...quiz.querySelectorAll('quiz > question')].flatMap((question) => {
    const type = question.getAttribute('type');
    if (type === 'category') {
      const names = textOf(question, 'category > text').split(/(?<!\/)\/(?!\/)/);
      category = names.map((name) => name.replaceAll('//', '/').trim());
      return [];
    }
    const html = textOf(question, 'questiontext > text');
    const gaps = [...html.matchAll(clozeGap)].map(([, kind, list]) => ({ kind, answers: clozeAnswers(kind, list) }));
    const file = question.querySelector('questiontext > file');
    const figure = file && new DOMParser().parseFromString(atob(file.textContent), 'image/svg+xml').documentElement;
    return {
      type,
      category,
      words: seen(html.replaceAll(clozeGap, '')),
      gaps: type === 'cloze' ? gaps : [{ kind: type.toUpperCase(), answers: plainAnswers(question, type) }],
      image: parsed(html).querySelector('img')?.getAttribute('src'),
      file: file && { name: file.getAttribute('name'), circles: figure.querySelectorAll('circle').length },
    };
  });
}

/** The first of a gap's answers that a response matches, as Moodle goes by that. */
export function matched({ kind, answers }, response) {
  const matches = ({ text, tolerance }) => {
    if (kind === 'NUMERICAL') return Math.abs(response - text) <= Number(tolerance) + 1e-12;
    if (kind !== 'SHORTANSWER') return text === response;
    const pieces = text.split(/(?<!\\)\*/).map((piece) => RegExp.escape(piece.replaceAll('\\*', '*')));
    return new RegExp(`^${pieces.join('.*')}$`, 'i').test(response);
  };
  return answers.find(matches) ?? { fraction: 0, feedback: '' };
}
