// Runs every exercise and challenge. For one lesson: vitest run tests/content/exercises.test.ts -t retained

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { causeOfOutcome, causeOfShortfall } from '../../src/engine/exercises/causes.ts';
import { clueOf } from '../../src/engine/exercises/clues.ts';
import {
  concerns,
  embodies,
  gradeDeliveries,
  mostCopies,
  type PredictDeliveries,
} from '../../src/engine/exercises/deliveries.ts';
import { choicesOf, gradeRepair, type Repair, replyTo, type Setting } from '../../src/engine/exercises/repair.ts';
import { describeShortfall } from '../../src/engine/exercises/symptoms.ts';
import {
  gradePrediction,
  gradeWriting,
  type PredictMatches,
  type WriteTopic,
} from '../../src/engine/exercises/topics.ts';
import type { Run } from '../../src/engine/model/events.ts';
import { plainText } from '../../src/engine/model/phrase.ts';
import type { Policy } from '../../src/engine/model/policies.ts';
import { parseScenario } from '../../src/engine/scenario/schema.ts';
import { simulate } from '../../src/engine/scenario/simulate.ts';
import { stateAtEvent } from '../../src/engine/scenario/state-at.ts';
import { checkAs } from '../../src/engine/topics/check.ts';
import { challenges, exercises, lessons } from './all-exercises.ts';
import { DELIVERIES, keysOf, MATCHES, writtenGuesses } from './predicted-answers.ts';

const OTHER_CHOICES: { [Key in keyof Policy]: Policy[Key][] } = {
  overlap: ['single'],
  shareOn311: ['shared'],
  sharedStrategy: ['random', 'sticky', 'hash-topic', 'hash-client'],
  offlineMembers: ['include'],
  queueQos0: [true],
  maxQos: [1, 0],
  dollarPublishing: ['allow', 'refuse'],
  queueLimit: [100],
  seed: [2, 3],
};

/** The exercise on each broker that differs in one or two of the choices that it does not state. */
function onOtherBrokers<Kind extends PredictDeliveries | Repair>(exercise: Kind): [string, Kind][] {
  const stated = exercise.scenario.policy ?? {};
  const singles = Object.entries(OTHER_CHOICES)
    .filter(([key]) => !(key in stated))
    .flatMap(([key, values]) => values.map((value) => ({ [key]: value })));
  const pairs = singles.flatMap((one, index) => singles.slice(index + 1).map((another) => ({ ...one, ...another })));
  return [...singles, ...pairs].map((policy) => [
    `The answer changes under ${JSON.stringify(policy)}. State that policy in scenario.policy, or avoid it`,
    { ...exercise, scenario: { ...exercise.scenario, policy: { ...stated, ...policy } } },
  ]);
}

/** A broker may drop a message that was retained at QoS 0 (5.0 §3.3.1.3; 3.1.1 MQTT-3.3.1-7), so none may be replayed. */
function expectNoReplayOfQos0({ messages }: Run) {
  expect(
    messages.filter(({ replayOf }) => messages[replayOf]?.qos === 0),
    'Retain these at QoS 1',
  ).toEqual([]);
}

function checkMatches(exercise: PredictMatches) {
  test('has valid text, distinct options and an answer that is not the start', () => {
    expect(checkAs(exercise.given, exercise.text, exercise.version).valid).toBe(true);
    const texts = exercise.options.map(({ text }) => text);
    expect(new Set(texts).size).toBe(texts.length);
    expect(gradePrediction(exercise, []).passed).toBe(false);
  });

  test('the written answer passes, and fails with any one tick changed', () => {
    const answer = MATCHES[exercise.id];
    const { rows, passed } = gradePrediction(exercise, answer);
    expect(rows.filter(({ explanation }) => explanation.outcome === 'match').map(({ text }) => text)).toEqual(answer);
    expect(passed).toBe(true);
    for (const { text } of exercise.options) {
      const changed = answer.includes(text) ? answer.filter((other) => other !== text) : [...answer, text];
      expect(gradePrediction(exercise, changed).passed, text).toBe(false);
    }
  });
}

function checkWriting(exercise: WriteTopic) {
  test('the solution passes, and the start and each tempting answer fail', () => {
    expect(exercise.solution.length).toBeLessThanOrEqual(exercise.start.length);
    expect(gradeWriting(exercise, exercise.solution).passed).toBe(true);
    expect(gradeWriting(exercise, exercise.start).passed).toBe(false);
    expect(exercise.tempting.length).toBeGreaterThan(0);
    for (const { answer } of exercise.tempting) expect(gradeWriting(exercise, answer).passed, `${answer}`).toBe(false);
  });
  if (!exercise.suspects) return;
  test('exactly one suspect is invalid, and it is the one to mend', () => {
    const invalid = exercise.suspects?.filter(({ text }) => !checkAs(exercise.write, text, exercise.version).valid);
    expect(invalid?.map(({ text }) => text)).toEqual(exercise.start);
  });
}

/** Every answer to one question that is a copy or a detail away from these copies. */
function nearMisses(copies, ask = []) {
  const values = { qos: [0, 1, 2], retain: [0, 1] };
  const oneMore = [...copies, Object.fromEntries(ask.map((detail) => [detail, 0]))];
  const others = copies.flatMap((copy, at) => [
    copies.toSpliced(at, 1),
    ...ask.flatMap((detail) =>
      values[detail]
        .filter((value) => value !== copy[detail])
        .map((value) => copies.with(at, { ...copy, [detail]: value })),
    ),
  ]);
  return [oneMore, ...others];
}

function checkDeliveries(exercise: PredictDeliveries) {
  const grade = (guesses, variant = exercise) => gradeDeliveries(variant, simulate(variant.scenario), guesses);

  test('asks a few questions that can be answered, about clients and messages that exist', () => {
    const { steps } = parseScenario(exercise.scenario);
    const { rows } = grade([]);
    expect(rows.length).toBeGreaterThan(0);
    expect(rows.length, 'Too many questions: narrow `clients` or `payloads`').toBeLessThanOrEqual(9);
    for (const { actual } of rows) expect(actual.length).toBeLessThanOrEqual(mostCopies(exercise));
    for (const { copies = 0 } of exercise.tempting) expect(copies).toBeLessThanOrEqual(mostCopies(exercise));
    for (const client of exercise.clients.flat()) expect(steps).toContainEqual(expect.objectContaining({ client }));
    for (const payload of exercise.payloads ?? []) expect(rows.map((row) => row.payload)).toContain(payload);
  });

  test('the written answer is about exactly the questions that are asked', () => {
    const written = Object.entries(DELIVERIES[exercise.id]).flatMap(([client, messages]) =>
      Object.keys(messages).map((message) => [client, message]),
    );
    expect(written.sort()).toEqual(keysOf(exercise).sort());
  });

  test('the written answer passes, and fails with any one copy or detail changed', () => {
    const answer = writtenGuesses(exercise);
    const { rows, passed } = grade(answer);
    for (const [index, key] of keysOf(exercise).entries()) {
      const question = key.join(': ');
      expect(rows[index].actual, question).toEqual(answer[index]);
      for (const wrong of nearMisses(answer[index], exercise.ask)) {
        expect(grade(answer.with(index, wrong)).passed, `${question} ${JSON.stringify(wrong)}`).toBe(false);
      }
    }
    expect(passed).toBe(true);
  });

  test('each outcome has a reason, and the start and each tempting answer fail', () => {
    const run = simulate(exercise.scenario);
    const { rows, passed } = gradeDeliveries(exercise, run, []);
    expect(passed).toBe(false);
    for (const row of rows) expect(causeOfOutcome(run, row), `A reason for ${row.payload}`).toBeDefined();
    expect(exercise.tempting.length).toBeGreaterThan(0);
    for (const wrong of exercise.tempting) {
      for (const detail of ['qos', 'retain'] as const) if (detail in wrong) expect(exercise.ask).toContain(detail);
      const refuted = rows.some((row) => concerns(wrong, row) && !embodies(row.actual, wrong));
      expect(refuted, `This is not a wrong answer to any question: ${JSON.stringify(wrong)}`).toBe(true);
    }
  });

  test('depends on no choice of the broker that it does not state', () => {
    expectNoReplayOfQos0(simulate(exercise.scenario));
    for (const [message, variant] of onOtherBrokers(exercise)) {
      expect(grade(writtenGuesses(exercise), variant).passed, message).toBe(true);
    }
  });
}

const oddText = fc.string({
  unit: fc.constantFrom(...'/+#a \0"', '$share/', '$SYS', '__proto__', 'home'),
  maxLength: 6,
});

function anyValue(setting: Setting) {
  if (setting.control === 'toggle') return fc.boolean();
  if (setting.control === 'choice') return fc.constantFrom(...choicesOf(setting.options).map(({ value }) => value));
  return setting.control === 'number' ? fc.integer({ min: setting.min - 1, max: setting.max + 1 }) : oddText;
}

// No one message's journey accounts for these, so the symptom is all that there is to say.
const WITHOUT_CAUSE = ['not-sent', 'stored', 'too-few', 'same-name'];

function checkRepair(exercise: Repair) {
  const wrongAnswers = [{}, ...exercise.tempting.map(({ answer }) => answer)];

  test('uses every setting, and names only settings, clients and tags that exist', () => {
    const { steps } = exercise.scenario;
    const keys = Object.keys(exercise.settings);
    const used = JSON.stringify(exercise.scenario);
    for (const key of keys) expect(used).toMatch(new RegExp(`"(setting|when)":"${key}"|"when":\\{[^}]*"${key}":`));
    for (const answer of [exercise.solution, ...wrongAnswers]) {
      expect(keys).toEqual(expect.arrayContaining(Object.keys(answer)));
      const { scenario, faults } = gradeRepair(exercise, answer);
      if (Object.keys(faults).length === 0) parseScenario(scenario);
    }
    const tags = steps.map(({ tag }) => tag);
    const fixedTags = steps.filter(({ when }) => !when).map(({ tag }) => tag);
    const clients = steps.map((step) => ('client' in step ? step.client : undefined));
    for (const goal of exercise.goals as Record<string, unknown>[]) {
      const named = (...fields: string[]) => fields.flatMap((field) => goal[field] ?? []);
      expect(tags).toEqual(expect.arrayContaining(named('at', 'sentAt')));
      expect(fixedTags).toEqual(expect.arrayContaining(named('since', 'before')));
      expect(clients).toEqual(expect.arrayContaining(named('client', 'from')));
    }
  });

  test('the solution passes, and the start and each tempting answer fail', () => {
    const { goals, faults } = gradeRepair(exercise, exercise.solution);
    expect(faults).toEqual({});
    expect(goals.filter(({ shortfall }) => shortfall).map((goal) => [goal.text, goal.shortfall?.why])).toEqual([]);
    for (const answer of wrongAnswers) expect(gradeRepair(exercise, answer).passed, JSON.stringify(answer)).toBe(false);
    expect(exercise.tempting.length).toBeGreaterThan(0);
    for (const { answer, reply } of exercise.tempting) expect(replyTo(exercise, answer)).toBe(reply);
  });

  test('grades any answer at all, and can say why each goal is not met', () => {
    const fields = Object.entries(exercise.settings).map(([key, setting]) => [key, anyValue(setting)]);
    const answers = fc.record<Repair['solution']>(Object.fromEntries(fields), { requiredKeys: [] });
    let explained = 0;
    const property = fc.property(answers, (answer) => {
      const { goals, run, scenario } = gradeRepair(exercise, answer);
      for (const { shortfall } of goals) {
        if (!shortfall) continue;
        explained++;
        expect(plainText(describeShortfall(shortfall))).toMatch(/\w/);
        const cause = causeOfShortfall(run, shortfall);
        // A will that never comes has a cause: the broker has not noticed that its client is gone.
        const isUnnoticed =
          shortfall.why === 'not-sent' &&
          stateAtEvent(scenario, run.events.length - 1).clients.some(({ status }) => status === 'silent');
        const hasCause = isUnnoticed || !WITHOUT_CAUSE.includes(shortfall.why);
        expect(cause !== undefined, `A cause for ${shortfall.why}`).toBe(hasCause);
        if (cause) expect(plainText(cause.phrase)).toMatch(/\w/);
        const moment = clueOf(run, shortfall);
        if (moment) expect(run.events[moment.event]).toBeDefined();
      }
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
    expect(explained).toBeGreaterThan(0);
  });

  test('depends on no choice of the broker that it does not state', () => {
    for (const answer of [{}, exercise.solution]) expectNoReplayOfQos0(gradeRepair(exercise, answer).run);
    const variants = onOtherBrokers(exercise);
    for (const answer of [exercise.solution, ...wrongAnswers]) {
      for (const [message, variant] of variants) {
        const { passed } = gradeRepair(variant, answer);
        expect(passed, `${message} (${JSON.stringify(answer)})`).toBe(answer === exercise.solution);
      }
    }
  });
}

test.each([
  ['predict-matches', MATCHES],
  ['predict-deliveries', DELIVERIES],
])('every %s exercise has an answer in predicted-answers.ts, and no answer there is stale', (kind, answers) => {
  const ids = exercises.filter((exercise) => exercise.kind === kind).map(({ id }) => id);
  expect(Object.keys(answers).sort()).toEqual(ids.sort());
});

test('ids are unique', () => {
  const ids = exercises.map(({ id }) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});

// Readers' progress is stored under these. Add new ids to the file, and never change or remove one.
test('every id that has been published still exists', () => {
  const published = readFileSync('tests/content/published-ids.txt', 'utf8').trim().split(/\r?\n/);
  expect(exercises.map(({ id }) => id)).toEqual(expect.arrayContaining(published));
});

describe.each(lessons)('lesson $slug', ({ slug, exports, text }) => {
  test('has at least five exercises, whose ids begin with its slug', () => {
    expect(Object.keys(exports).length).toBeGreaterThanOrEqual(5);
    for (const { id } of Object.values(exports)) expect(id).toMatch(new RegExp(`^${slug}/[a-z0-9]+(-[a-z0-9]+)*$`));
  });

  test('places each of them once', () => {
    const placed = [...text.matchAll(/<Exercise\s+of=\{(?:\w+\.)?(\w+)\}/g)].map(([, name]) => name);
    expect(placed.sort()).toEqual(Object.keys(exports).sort());
  });
});

test.each(challenges)('challenge $slug is one system, stored under its slug', ({ slug, exports }) => {
  expect(Object.values(exports).map(({ id }) => id)).toEqual([`challenges/${slug}`]);
});

describe.each(exercises.map((exercise) => [exercise.id, exercise] as const))('%s', (_, exercise) => {
  test('has a prompt and a hint, and is plain data that can reach an island', () => {
    expect(exercise.prompt).toMatch(/\w/);
    expect(exercise.hints.length).toBeGreaterThan(0);
    expect(JSON.parse(JSON.stringify(exercise))).toEqual(exercise);
  });
  if (exercise.kind === 'predict-matches') checkMatches(exercise);
  else if (exercise.kind === 'write-topic') checkWriting(exercise);
  else if (exercise.kind === 'predict-deliveries') checkDeliveries(exercise);
  else checkRepair(exercise);
});
