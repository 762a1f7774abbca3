// How often the informal reading is right, against the model-labelled verdicts of the corpus.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { checkAsJson } from '../support/cli.js';
import { readRows } from './tsv.js';

const BEST_TO_WORST = ['real', 'arguable', 'noise', 'unlabelled'];

/** By diagram. One with several labelled blocks has the best of their labels. */
function labelsIn(file, column) {
  const rows = readRows(file).toSorted((a, b) => BEST_TO_WORST.indexOf(b[column]) - BEST_TO_WORST.indexOf(a[column]));
  return new Map(rows.map((row) => [`${row[0]}:${row[1]}`, row[column]]));
}

const check = (name, isMet, fault) => ({ name, fault: isMet ? '' : fault });

export function runPrecision(shared) {
  const folder = path.join(shared, 'corpus/mermaid');
  const valid = readFileSync(path.join(folder, 'expected.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ lang, accepted }) => lang === 'mermaid' && accepted)
    .map(({ file, line }) => `${file}:${line}`);
  const { diagnostics } = checkAsJson([], { cwd: folder });
  const diagramsWith = (isMeant) => {
    const places = new Set(diagnostics.filter(isMeant).map(({ file, chartLine }) => `${file}:${chartLine}`));
    return valid.filter((diagram) => places.has(diagram));
  };
  const atMost = (percent, diagrams, what) =>
    check(`at most ${percent}% have ${what}`, diagrams.length * 100 <= percent * valid.length, `${diagrams.length} do`);

  /** Prints the counts. An unlabelled diagram counts as a false alarm. */
  const measure = (rules, labels) => {
    const flagged = diagramsWith(({ rule }) => rules.includes(rule));
    const counts = BEST_TO_WORST.map(
      (label) => flagged.filter((each) => (labels.get(each) ?? 'unlabelled') === label).length,
    );
    const split = counts.map((count, index) => `${count} ${BEST_TO_WORST[index]}`).join(', ');
    console.log(
      `${rules.join(' or ')}: ${flagged.length} of ${valid.length} valid diagrams (${split}; model-labelled)`,
    );
    const real = [...labels.keys()].filter((diagram) => labels.get(diagram) === 'real');
    return {
      flagged,
      right: counts[0] + counts[1],
      recall: real.map((diagram) => check(diagram, flagged.includes(diagram), 'labelled real, and not reported')),
    };
  };

  const errors = diagramsWith(({ severity }) => severity === 'error');
  console.log(`errors: ${errors.length} of ${valid.length} valid diagrams`);
  const races = measure(['race', 'possible-race'], labelsIn(path.join(folder, 'labels-race.tsv'), 2));
  const choices = measure(['non-local-choice'], labelsIn(path.join(folder, 'labels-choice.tsv'), 4));
  const isPrecise = races.right * 100 >= 70 * races.flagged.length;
  return [
    {
      name: 'Precision: targets',
      checks: [
        atMost(1, errors, 'an error'),
        atMost(5, races.flagged, 'a race'),
        check('at least 70% of races are real or arguable', isPrecise, `${races.right} of ${races.flagged.length} are`),
      ],
    },
    { name: 'Precision: real races reported', checks: races.recall },
    { name: 'Precision: real choices reported', checks: choices.recall },
  ];
}
