import type { PredictDeliveries } from '../../../engine/exercises/deliveries.ts';
import type { Repair } from '../../../engine/exercises/repair.ts';
import type { Step } from '../../../engine/model/scenario.ts';
import { publish } from '../../../engine/model/steps.ts';
import { setting } from '../../../engine/scenario/template.ts';

const TARGET = 'bakery/bread/proofer/target';
const COLD = 'bakery/store/chiller/temp';
const RECIPE = 'bakery/bread/mixer/recipe';
const RUN = 'bakery/bread/mixer/run';

const coldReading = (payload: string, retain: boolean): Step => ({
  op: 'publish',
  client: 'chiller',
  topic: COLD,
  payload,
  qos: 1,
  retain,
});

export const whoseEcho: PredictDeliveries = {
  id: 'subscription-options/whose-echo',
  kind: 'predict-deliveries',
  prompt:
    'The bridge subscribes with No Local, and a panel subscribes without it. `bridge-2` is a second connection of the bridge program. All three publish. Who gets which message?',
  scenario: {
    format: 1,
    steps: [
      { op: 'connect', client: 'bridge' },
      { op: 'connect', client: 'bridge-2' },
      { op: 'connect', client: 'panel' },
      { op: 'subscribe', client: 'bridge', filter: 'bakery/#', noLocal: true },
      { op: 'subscribe', client: 'panel', filter: 'bakery/#' },
      { op: 'publish', client: 'bridge', topic: TARGET, payload: '28' },
      { op: 'publish', client: 'panel', topic: TARGET, payload: '30' },
      { op: 'publish', client: 'bridge-2', topic: TARGET, payload: '32' },
    ],
  },
  clients: ['bridge', 'panel'],
  tempting: [
    {
      client: 'bridge',
      payload: '32',
      copies: 0,
      reply: 'The broker sees two clients with different names. It cannot know that both belong to one program.',
    },
    {
      client: 'panel',
      payload: '30',
      copies: 0,
      reply: 'The panel did not ask for No Local, so it gets its own message.',
    },
    {
      client: 'panel',
      payload: '28',
      copies: 0,
      reply: 'The option is on the bridge’s subscription. It has no effect on other clients.',
    },
  ],
  hints: [
    'Ask two questions each time. Does this subscription have No Local? Did the same client publish the message?',
  ],
};

export const whichFlag: PredictDeliveries = {
  id: 'subscription-options/which-flag',
  kind: 'predict-deliveries',
  prompt:
    'The bridge subscribes with Retain As Published, and a panel subscribes without it. Which readings does each get, and with which retain flag?',
  scenario: {
    format: 1,
    policy: { maxQos: 2 },
    steps: [
      { op: 'connect', client: 'chiller' },
      { op: 'connect', client: 'panel' },
      { op: 'connect', client: 'bridge' },
      coldReading('4', true),
      { op: 'subscribe', client: 'panel', filter: COLD },
      { op: 'subscribe', client: 'bridge', filter: COLD, retainAsPublished: true },
      coldReading('3', true),
      coldReading('9', false),
    ],
  },
  clients: ['panel', 'bridge'],
  ask: ['retain'],
  tempting: [
    {
      client: 'panel',
      payload: '4',
      retain: false,
      reply: 'This copy is a replay. A replay has flag 1, with or without the option.',
    },
    {
      client: 'panel',
      payload: '3',
      retain: true,
      reply: 'The panel was already subscribed. So this is a live message, and the broker sets its flag to 0.',
    },
    {
      client: 'bridge',
      payload: '3',
      retain: false,
      reply: 'A live message normally has flag 0, but Retain As Published keeps the publisher’s flag.',
    },
    {
      client: 'bridge',
      payload: '9',
      retain: true,
      reply: 'The option keeps the publisher’s flag. The chiller published this reading with flag 0.',
    },
  ],
  hints: ['Which copies are replays, and which are live messages? The option changes only live messages.'],
};

const listeners = [
  ['panel', 0],
  ['bridge', 1],
  ['logger', 2],
] as const;
const allSubscribe = listeners.map(
  ([client, retainHandling]): Step => ({ op: 'subscribe', client, filter: COLD, retainHandling }),
);

export const howManyReplays: PredictDeliveries = {
  id: 'subscription-options/how-many-replays',
  kind: 'predict-deliveries',
  prompt:
    'Each client subscribes twice. The panel uses Retain Handling 0, the bridge uses 1 and the logger uses 2. How many copies of each reading do they get?',
  scenario: {
    format: 1,
    policy: { maxQos: 2 },
    steps: [
      { op: 'connect', client: 'chiller' },
      ...listeners.map(([client]): Step => ({ op: 'connect', client })),
      coldReading('4', true),
      ...allSubscribe,
      ...allSubscribe,
      coldReading('3', true),
    ],
  },
  clients: listeners.map(([client]) => client),
  counts: true,
  tempting: [
    {
      client: 'panel',
      payload: '4',
      copies: 1,
      reply: 'With 0, every SUBSCRIBE causes a replay, even when the subscription already exists.',
    },
    {
      client: 'panel',
      payload: '4',
      copies: 0,
      reply: 'The 0 is not a number of replays. With Retain Handling 0, every SUBSCRIBE causes a replay.',
    },
    {
      client: 'bridge',
      payload: '4',
      copies: 2,
      reply: 'With 1, the second SUBSCRIBE causes no replay, because the subscription already exists.',
    },
    {
      client: 'logger',
      payload: '3',
      copies: 0,
      reply:
        'Retain Handling 2 stops only replays. This reading is a live message, although it was published with the retain flag.',
    },
    { payload: '3', copies: 2, reply: 'Subscribing again replaces a subscription. It does not add a second one.' },
  ],
  hints: ['`4` can arrive only as a replay. `3` can arrive only as a live message.'],
};

const plan = (topic: string, payload: string): Step => publish('planner', topic, payload, { qos: 1, retain: true });

export const mixerAtDawn: Repair = {
  id: 'subscription-options/mixer-at-dawn',
  kind: 'repair',
  prompt:
    'A planning program retains every message, and you cannot change that. So when you switch on the dough mixer, it gets yesterday’s command, `batch 1`, and runs with an empty bowl. Repair the mixer’s subscriptions.',
  settings: {
    first: { control: 'filter', group: 'First subscription', label: 'Filter', start: 'bakery/bread/mixer/#' },
    firstHandling: {
      control: 'choice',
      group: 'First subscription',
      label: 'Retain Handling',
      start: 0,
      options: [0, 1, 2],
    },
    second: { control: 'filter', group: 'Second subscription', label: 'Filter', start: '', optional: true },
    secondHandling: {
      control: 'choice',
      group: 'Second subscription',
      label: 'Retain Handling',
      start: 0,
      options: [0, 1, 2],
    },
  },
  scenario: {
    policy: { maxQos: 2 },
    steps: [
      { op: 'connect', client: 'planner' },
      plan(RECIPE, 'rye'),
      plan(RUN, 'batch 1'),
      { op: 'connect', client: 'mixer' },
      { op: 'subscribe', client: 'mixer', filter: setting('first'), retainHandling: setting('firstHandling') },
      {
        op: 'subscribe',
        client: 'mixer',
        filter: setting('second'),
        retainHandling: setting('secondHandling'),
        when: 'second',
      },
      plan(RUN, 'batch 2'),
      plan('bakery/bread/oven/run', 'bake'),
      plan('bakery/cakes/mixer/run', 'whisk'),
    ],
  },
  goals: [
    { kind: 'receives', client: 'mixer', payload: 'rye', text: 'The mixer gets the stored recipe, rye.' },
    { kind: 'never', client: 'mixer', payload: 'batch 1', text: 'It does not get yesterday’s command, batch 1.' },
    {
      kind: 'receives',
      client: 'mixer',
      payload: 'batch 2',
      count: 1,
      text: 'It gets today’s command, batch 2, once.',
    },
    { kind: 'only', client: 'mixer', topic: 'bakery/bread/mixer/#', text: 'It gets no command for another machine.' },
  ],
  solution: { first: RECIPE, second: RUN, secondHandling: 2 },
  tempting: [
    {
      answer: { firstHandling: 1 },
      reply:
        'The mixer has just started, so its subscription is new. With Retain Handling 1, a new subscription gets the replay.',
    },
    {
      answer: { firstHandling: 2, second: '' },
      reply:
        'Now the mixer does not get the old command, but it does not get the recipe either. The two topics need different options.',
    },
    {
      answer: { first: 'bakery/bread/mixer/#', firstHandling: 0, second: RUN, secondHandling: 2 },
      reply:
        'The second subscription asks for no replay, but the first one also matches the command’s topic and still causes a replay.',
    },
  ],
  hints: [
    'One topic name needs a replay, and the other must not have one.',
    'Give each topic name its own subscription.',
  ],
};

export const oneWayNames: Repair = {
  id: 'subscription-options/one-way-names',
  kind: 'repair',
  prompt: 'The proofer gets its own reports, and the bridge gets its own commands. Stop both echoes without No Local.',
  settings: {
    orders: { control: 'name', label: 'Topic name for commands', start: TARGET },
    filter: { control: 'filter', label: 'Bridge’s filter', start: 'bakery/#' },
  },
  scenario: {
    version: '3.1.1',
    policy: { dollarPublishing: 'refuse' },
    steps: [
      { op: 'connect', client: 'proofer' },
      { op: 'connect', client: 'bridge' },
      { op: 'connect', client: 'chiller' },
      { op: 'subscribe', client: 'proofer', filter: setting('orders') },
      { op: 'subscribe', client: 'bridge', filter: setting('filter') },
      { op: 'publish', client: 'bridge', topic: setting('orders'), payload: 'set 28' },
      { op: 'publish', client: 'proofer', topic: TARGET, payload: '28' },
      publish('chiller', COLD, '3'),
    ],
  },
  goals: [
    { kind: 'receives', client: 'proofer', from: 'bridge', text: 'The proofer gets the command.' },
    { kind: 'only', client: 'proofer', from: 'bridge', text: 'It gets nothing else.' },
    {
      kind: 'receives-each',
      client: 'bridge',
      from: ['proofer', 'chiller'],
      text: 'The bridge gets both machines’ reports.',
    },
    { kind: 'never', client: 'bridge', from: 'bridge', text: 'It does not get its own command.' },
  ],
  solution: { orders: `${TARGET}/set`, filter: 'bakery/+/+/+' },
  tempting: [
    {
      answer: { orders: `${TARGET}/set`, filter: 'bakery/#' },
      reply: 'That stops the proofer’s echo. But the bridge’s filter `bakery/#` also matches the new topic name.',
    },
    {
      answer: { orders: TARGET, filter: 'bakery/+/+/+' },
      reply: 'Commands and reports still have the same topic name, so any filter matches both or neither.',
    },
  ],
  hints: [
    'Give commands their own topic name.',
    'The topic names of reports have four levels. Write a filter that matches those, but not the topic name for commands.',
  ],
};
