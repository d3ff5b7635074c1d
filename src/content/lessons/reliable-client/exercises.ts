import type { PredictDeliveries } from '../../../engine/exercises/deliveries.ts';
import type { Repair } from '../../../engine/exercises/repair.ts';
import {
  connect,
  cutFrom,
  cutTo,
  drop,
  listener,
  publish,
  restart,
  resume,
  subscribe,
  wait,
} from '../../../engine/model/steps.ts';
import { setting, type TemplateStep } from '../../../engine/scenario/template.ts';

const ORDERS = 'bakery/orders';
const STATUS = 'bakery/printer/status';
const DAY = 86_400;

const order = (payload: string) => publish('till', ORDERS, payload, { qos: 1 });
const subscribes = (client: string) => subscribe(client, ORDERS, { qos: 1 });

export const afterTheRestart: PredictDeliveries = {
  id: 'reliable-client/after-the-restart',
  kind: 'predict-deliveries',
  prompt:
    'Both printers ask the broker to keep their sessions. After the restart, both reconnect, and only `printer-2` subscribes again. Who gets which order?',
  scenario: {
    format: 1,
    policy: { persistence: false, maxQos: 2 },
    steps: [
      ...['printer-1', 'printer-2'].flatMap((client) => [resume(client, DAY), subscribes(client)]),
      restart(),
      connect('till'),
      order('order 41'),
      resume('printer-1', DAY),
      resume('printer-2', DAY),
      subscribes('printer-2'),
      order('order 42'),
    ],
  },
  clients: ['printer-1', 'printer-2'],
  tempting: [
    {
      client: 'printer-1',
      payload: 'order 42',
      copies: 1,
      reply: 'This printer is connected. But its subscription was part of the session that the broker lost.',
    },
    {
      payload: 'order 41',
      copies: 1,
      reply: 'When the till sent this order, the broker had no sessions. So it had no queue to put the order in.',
    },
  ],
  hints: ['For each order, ask which subscriptions the broker has at that moment.'],
};

const reboots = (side: string, random: string): TemplateStep[] =>
  Object.entries({ random: `printer-${random}`, model: 'printer', serial: `printer-${side}` }).flatMap(
    ([id, client]) => [
      { op: 'connect', client, clean: setting('clean'), sessionExpiry: setting('expiry'), when: { id } },
      { op: 'subscribe', client, filter: `${ORDERS}/${side}`, qos: 1, when: { id } },
      { ...drop(client), when: { id } },
    ],
  );

export const twoPrinters: Repair = {
  id: 'reliable-client/two-printers',
  kind: 'repair',
  prompt:
    'The bread printer and the cake printer run the same program. Both are switched off for ten minutes. Make each get the order that was sent to it in that time.',
  settings: {
    id: {
      control: 'choice',
      group: 'Printers',
      label: 'Client identifier',
      start: 'random',
      options: [
        { value: 'random', label: 'Chosen by the library' },
        { value: 'model', label: 'The word “printer”' },
        { value: 'serial', label: 'The name of each printer' },
      ],
    },
    clean: { control: 'toggle', group: 'Printers', label: 'Clean Start', start: false },
    expiry: { control: 'number', group: 'Printers', label: 'Session Expiry (seconds)', start: 0, min: 0, max: DAY },
  },
  scenario: {
    policy: { maxQos: 2 },
    steps: [
      ...reboots('bread', '7f3a'),
      ...reboots('cake', 'c921'),
      connect('till'),
      publish('till', `${ORDERS}/bread`, 'rye', { qos: 1 }),
      publish('till', `${ORDERS}/cake`, 'tart', { qos: 1 }),
      wait(600),
      ...reboots('bread', '04be').map((step) => ({ ...step, tag: 'bread' })),
      ...reboots('cake', 'e5d0').map((step) => ({ ...step, tag: 'cake' })),
    ],
  },
  goals: [
    {
      kind: 'receives',
      client: ['printer-bread', 'printer-04be', 'printer'],
      at: 'bread',
      payload: 'rye',
      text: 'The bread printer gets “rye”.',
    },
    {
      kind: 'receives',
      client: ['printer-cake', 'printer-e5d0', 'printer'],
      at: 'cake',
      payload: 'tart',
      text: 'The cake printer gets “tart”.',
    },
  ],
  solution: { id: 'serial', expiry: 3600 },
  tempting: [
    {
      answer: { id: 'model', clean: false, expiry: 3600 },
      reply: 'Now the two printers share one session. The first to connect gets both orders.',
    },
    {
      answer: { id: 'serial', expiry: 0 },
      reply: 'The identifiers are right, but each session ends with its connection.',
    },
    {
      answer: { id: 'serial', clean: false, expiry: 600 },
      reply: 'Each session ends just as its printer returns. Give it more time than the printer needs.',
    },
  ],
  hints: [
    'The broker finds a session by the client identifier. Which choice gives each printer its own session, and the same one each time?',
    'The sessions also have to last longer than ten minutes, which is 600 seconds.',
  ],
};

const printerConnects: TemplateStep = {
  op: 'connect',
  client: 'printer',
  will: { topic: STATUS, payload: 'offline', qos: 1, retain: setting('retainWill') },
};
const online = publish('printer', STATUS, 'online', { qos: 1, retain: true });

export const trueStatus: Repair = {
  id: 'reliable-client/true-status',
  kind: 'repair',
  prompt:
    'The printer loses its Wi-Fi and reconnects, and the screen then looks at its status. Later the printer crashes, and the phone looks. Make both see the true status.',
  settings: {
    online: {
      control: 'choice',
      group: 'Printer',
      label: 'Publish a retained “online”',
      start: 'start',
      options: [
        { value: 'start', label: 'When the program starts' },
        { value: 'connect', label: 'After every connection' },
      ],
    },
    retainWill: { control: 'toggle', group: 'Printer', label: 'Retain the will, “offline”', start: false },
  },
  scenario: {
    policy: { maxQos: 2 },
    steps: [
      printerConnects,
      online,
      drop('printer'),
      printerConnects,
      { ...online, when: { online: 'connect' } },
      ...listener('screen', STATUS),
      { ...drop('printer'), tag: 'crash' },
      ...listener('phone', STATUS),
    ],
  },
  goals: [
    {
      kind: 'last',
      client: 'screen',
      before: 'crash',
      is: 'online',
      text: 'After the reconnection, the screen shows “online”.',
    },
    { kind: 'last', client: 'phone', is: 'offline', text: 'After the crash, the phone shows “offline”.' },
  ],
  solution: { online: 'connect', retainWill: true },
  tempting: [
    {
      answer: { online: 'start', retainWill: true },
      reply: 'The broker also published the will when the Wi-Fi was lost. Nothing has replaced it since.',
    },
  ],
  hints: ['The broker publishes the will twice here. Which message is retained after each time?'],
};

const SET = 'bakery/oven/set';

export const tenDegreesMore: PredictDeliveries = {
  id: 'reliable-client/ten-degrees-more',
  kind: 'predict-deliveries',
  prompt:
    'The tablet sends the command `+10` once. The oven obeys it, but its connection breaks before its PUBACK reaches the broker. How many copies does the oven get in total?',
  scenario: {
    format: 1,
    policy: { maxQos: 2 },
    steps: [
      resume('oven', DAY),
      subscribe('oven', SET, { qos: 1 }),
      connect('tablet'),
      publish('tablet', SET, '+10', { qos: 1, ...cutFrom('oven', 'PUBACK') }),
      resume('oven', DAY),
      subscribe('oven', SET, { qos: 1 }),
    ],
  },
  clients: ['oven'],
  counts: true,
  tempting: [
    { copies: 1, reply: 'The broker did not get the PUBACK, so it cannot know that the oven has the message.' },
    { copies: 3, reply: 'Subscribing again to the same filter replaces the subscription. It does not add a copy.' },
  ],
  hints: ['What does the broker do with an unacknowledged message when a session resumes?'],
};

export const sentAgainByHand: PredictDeliveries = {
  id: 'reliable-client/sent-again',
  kind: 'predict-deliveries',
  prompt:
    'Everything uses QoS 2. The till loses power before the broker’s last acknowledgement arrives. When it starts again, it finds the order marked “not sent”, and publishes it. How many copies does the printer get?',
  scenario: {
    format: 1,
    policy: { maxQos: 2 },
    steps: [
      ...listener('printer', ORDERS, { qos: 2 }),
      connect('till'),
      publish('till', ORDERS, 'order 43', { qos: 2, ...cutTo('till', 'PUBCOMP') }),
      connect('till'),
      publish('till', ORDERS, 'order 43', { qos: 2 }),
    ],
  },
  clients: ['printer'],
  counts: true,
  tempting: [
    {
      copies: 1,
      reply: 'The till’s program published twice. For the broker, these are two messages with equal payloads.',
    },
    {
      copies: 0,
      reply: 'Only the last acknowledgement was lost. The order arrived, and then the till published it again.',
    },
  ],
  hints: ['QoS 2 delivers each publish once. How many publishes are there?'],
};
