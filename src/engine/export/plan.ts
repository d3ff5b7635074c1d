import { type DeliveryChange, deliveryChanges } from '../analysis/delivery-changes.ts';
import { describeStep } from '../explain/describe-step.ts';
import type { Run } from '../model/events.ts';
import { storesRetained } from '../model/events.ts';
import { POLICY_KEYS, policyEntry } from '../model/policy-table.ts';
import type { Scenario } from '../model/scenario.ts';
import { basePolicy } from '../profiles/profiles.ts';
import { FORECAST_BROKER, type Forecast, forecast, MOSQUITTO_POLICY } from './forecast.ts';
import { type Gap, type Move, type Program, planMoves } from './moves.ts';
import { stringsOf } from './obstacles.ts';
import { commentText } from './quote.ts';
import { allowForRealTime } from './timing.ts';

export interface Export {
  text: string;
  gaps: Gap[];
  /** Each delivery on the stage (`before`) that will be missing or other on Mosquitto (`after`), and each extra one. */
  differences: DeliveryChange[];
  /** Clients that will also get Mosquitto's own messages under `$SYS`, which cannot be listed beforehand. */
  hearBroker: string[];
}

export interface Plan extends Omit<Export, 'text'> {
  scenario: Scenario;
  moves: Move[];
  /** The topics on which the script leaves a retained message, each with the index of the first step that does. */
  retained: Map<string, number>;
  /** A topic that the scenario never uses, for commands that need one. */
  unused: string;
}

function unusedTopic({ steps }: Scenario): string {
  const used = new Set(steps.flatMap(stringsOf));
  let topic = 'mqtt-field-guide/unused';
  while (used.has(topic)) topic += '-too';
  return topic;
}

/** As far as a script prints it, with each step numbered as in the scenario. */
const asPrinted = (run: Run, indexOf = (step: number): number => step): Run => ({
  ...run,
  deliveries: run.deliveries.map((delivery) => ({ ...delivery, step: indexOf(delivery.step), subscriptionIds: [] })),
  messages: run.messages.map((message) => ({ ...message, step: indexOf(message.step) })),
});

/** The settings that stay behind, and Mosquitto's own policies where they decide something. */
function settingGaps(scenario: Scenario, { events }: Forecast): Gap[] {
  const { profile = 'standard', policy = {}, access = [], acl, users } = scenario;
  const simulated = { ...basePolicy(scenario), ...policy };
  const hasSettings = profile !== 'standard' || Object.keys(policy).length > 0;
  const decisive = new Set(events.map((event) => event.policy));
  const own = POLICY_KEYS.flatMap((key) => {
    const [entry, value] = [policyEntry(key), MOSQUITTO_POLICY[key]];
    const isOther = decisive.has(key) && value !== simulated[key];
    const choice = isOther && 'choices' in entry && entry.choices.find((each) => each.value === value);
    return choice ? `Mosquitto ${choice.clause}, unlike the simulated broker.` : [];
  });
  return [
    ...(hasSettings ? ['The broker settings are not exported. A real broker has its own.'] : []),
    ...(access.length > 0 || acl ? ['Access rules are not exported. Set them on your broker.'] : []),
    ...(users ? ['The list of users is not exported. A real broker has its own.'] : []),
    ...own,
  ].map((reason) => ({ reason }));
}

function retainedTopics(stage: Run, expected: Forecast, indexOf: (move: number) => number): Map<string, number> {
  const places = [
    ...expected.events.filter(storesRetained).map(({ message, step }) => [message.topic, indexOf(step)] as const),
    // Another broker may publish a will that Mosquitto does not.
    ...stage.events
      .filter(storesRetained)
      .flatMap(({ message, step }) => (message.origin === 'will' ? [[message.topic, step] as const] : [])),
  ];
  return new Map(places.sort(([, a], [, b]) => b - a));
}

const TWO_BROKERS = 'Nothing is exported, because a script uses one broker and this scenario has two.';

/** Played on one broker, the steps would deliver what a bridge does not. */
function emptyPlan(): Plan {
  const scenario: Scenario = { format: 1, steps: [] };
  const gaps = [{ reason: TWO_BROKERS }];
  return {
    scenario,
    moves: [],
    gaps,
    differences: [],
    hearBroker: [],
    retained: new Map(),
    unused: unusedTopic(scenario),
  };
}

/** Works out what a script for this program has to do, and how its deliveries will differ from those on the stage. */
export function planExport(scenario: Scenario, run: Run, program: Program): Plan {
  if (scenario.bridge) return emptyPlan();
  const planned = planMoves(scenario, run, program);
  const expected = forecast(planned.moves);
  const { moves, gaps } = allowForRealTime(planned.moves, expected.events, program.secondsPerMove);
  const indexOf = (move: number): number => moves[move]?.index ?? 0;
  const differences = deliveryChanges(asPrinted(run), asPrinted(expected, indexOf));
  const habits = differences.length > 0 ? expected.habits : [];
  const byStep = [...planned.gaps, ...gaps, ...habits.map(({ move, reason }) => ({ step: indexOf(move), reason }))];
  const distinct = new Map(byStep.map((gap) => [`${gap.step} ${gap.reason}`, gap]));
  const onSys = expected.subscriptions.filter(({ pattern, share }) => !share && pattern.startsWith('$SYS/'));
  return {
    scenario,
    moves,
    gaps: [...settingGaps(scenario, expected), ...distinct.values()],
    differences,
    hearBroker: [...new Set(onSys.map(({ client }) => client))],
    retained: retainedTopics(run, expected, indexOf),
    unused: unusedTopic(scenario),
  };
}

/** How a script's language writes a comment and a string. */
export interface Syntax {
  comment: string;
  quote(text: string): string;
}

/** The comment at the top of a script that warns of its differences. */
function warning({ differences, hearBroker, gaps }: Plan, { quote }: Syntax): string[] {
  if (gaps[0]?.reason === TWO_BROKERS) return [TWO_BROKERS];
  const lines = differences.map(({ before, after }) => {
    const [was, is] = [before, after].map(
      (each) => each && `in step ${each.step + 1} at QoS ${each.qos} with retain ${+each.retain}`,
    );
    const { client = '', topic = '' } = after ?? before ?? {};
    const outcome = was && is ? `${is}, and not ${was}` : (is ?? was);
    const verb = !is ? ' does not get ' : was ? ' gets ' : ' also gets ';
    return commentText(['- ', { literal: client }, verb, { literal: topic }, ` ${outcome}`], quote);
  });
  for (const client of hearBroker) {
    lines.push(commentText(['- ', { literal: client }, ' also gets the messages of the broker itself'], quote));
  }
  return lines.length > 0 ? [`On ${FORECAST_BROKER}, these deliveries will differ from the simulation:`, ...lines] : [];
}

/** Lays a script out: `wrap` gets the warning and a paragraph for each step, with the lines that `linesOf` gives it. */
export function writeExport(
  plan: Plan,
  syntax: Syntax,
  linesOf: (index: number) => string[],
  wrap: (warning: string, steps: string) => string,
): Export {
  const { scenario, differences, hearBroker } = plan;
  const gaps = plan.gaps.toSorted((a, b) => (a.step ?? -1) - (b.step ?? -1));
  const commented = (text: string): string => `${syntax.comment} ${text}`;
  const paragraphs = scenario.steps.map((step, index) => {
    const heading = `Step ${index + 1}: ${commentText(describeStep(step), syntax.quote)}`;
    const reasons = gaps.flatMap((gap) => (gap.step === index ? gap.reason : []));
    return [...[heading, ...reasons].map(commented), ...linesOf(index)].map((line) => `  ${line}\n`).join('');
  });
  const top = warning(plan, syntax).map((line) => `${commented(line)}\n`);
  return { text: wrap(top.join(''), paragraphs.join('\n')), gaps, differences, hearBroker };
}
