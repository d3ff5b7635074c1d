import type { PredictDeliveries } from '../../../engine/exercises/deliveries.ts';
import type { Repair } from '../../../engine/exercises/repair.ts';
import type { Step } from '../../../engine/model/scenario.ts';
import { connect, connectAll, drop, listener, publish, resume, subscribe, wait } from '../../../engine/model/steps.ts';
import { setting, type TemplateStep } from '../../../engine/scenario/template.ts';

const ASK = 'ask/oven';
const TO_PHONE = 'reply/phone';

const responder = (client: string, payload: string): Step[] => [
  connect(client, { answer: { payload } }),
  subscribe(client, `ask/${client}`),
];

const phoneSubscribes: TemplateStep = { op: 'subscribe', client: 'phone', filter: setting('filter') };

export const firstAnswer: Repair = {
  id: 'request-response/first-answer',
  kind: 'repair',
  prompt:
    'The phone asks with the Response Topic `reply/phone`. The oven answers immediately, but the phone shows nothing. Make the phone get its answer, and no other message.',
  settings: {
    filter: { control: 'filter', group: 'Phone', label: 'Topic filter', start: ASK },
    moment: {
      control: 'choice',
      group: 'Phone',
      label: 'Subscribe',
      start: 'after',
      options: [
        { value: 'before', label: 'Before it asks' },
        { value: 'after', label: 'After it asks' },
      ],
    },
  },
  scenario: {
    steps: [
      connect('phone'),
      ...responder('oven', '220 °C'),
      ...listener('tablet', 'reply/tablet'),
      { ...phoneSubscribes, when: { moment: 'before' } },
      { ...publish('phone', ASK, 'how hot?', { responseTopic: TO_PHONE }), tag: 'asks' },
      { ...phoneSubscribes, when: { moment: 'after' } },
      publish('tablet', ASK, 'how hot?', { responseTopic: 'reply/tablet' }),
    ],
  },
  goals: [
    { kind: 'receives', client: 'phone', from: 'oven', sentAt: 'asks', text: 'The phone gets its answer.' },
    { kind: 'only', client: 'phone', from: 'oven', sentAt: 'asks', text: 'The phone gets no other message.' },
  ],
  solution: { filter: TO_PHONE, moment: 'before' },
  tempting: [
    {
      answer: { filter: TO_PHONE, moment: 'after' },
      reply: 'The filter is right. But the answer reaches the broker before the subscription does.',
    },
    {
      answer: { filter: ASK, moment: 'before' },
      reply: 'Now the phone gets the requests, including its own. The answer has another topic name.',
    },
  ],
  hints: ['To which topic does the oven publish its answer?', 'Which subscriptions exist at that moment?'],
};

const replyTopicOf = (id: string) => setting('replyTo', { fill: { id } });

const asks = (client: string, topic: string): TemplateStep => ({
  op: 'publish',
  client,
  topic,
  payload: 'how hot?',
  responseTopic: replyTopicOf(client),
  correlationData: '1',
});

export const twoAskers: Repair = {
  id: 'request-response/two-askers',
  kind: 'repair',
  prompt:
    'The phone asks the oven, and the tablet asks the proofer. Both run the same program, which subscribes to its Response Topic. Make each get only its own answer. The program replaces `{id}` with its client identifier.',
  settings: {
    replyTo: { control: 'name', group: 'Both', label: 'Response Topic', start: 'reply', placeholders: ['id'] },
  },
  scenario: {
    steps: [
      ...responder('oven', '220 °C'),
      ...responder('proofer', '38 °C'),
      ...['phone', 'tablet'].flatMap((client): TemplateStep[] => [
        connect(client),
        { op: 'subscribe', client, filter: replyTopicOf(client) },
      ]),
      asks('phone', ASK),
      asks('tablet', 'ask/proofer'),
    ],
  },
  goals: [
    { kind: 'receives', client: 'phone', from: 'oven', text: 'The phone gets the oven’s answer.' },
    { kind: 'receives', client: 'tablet', from: 'proofer', text: 'The tablet gets the proofer’s answer.' },
    { kind: 'only', client: 'phone', from: 'oven', text: 'The phone gets nothing else.' },
    { kind: 'only', client: 'tablet', from: 'proofer', text: 'The tablet gets nothing else.' },
  ],
  solution: { replyTo: 'reply/{id}' },
  tempting: [
    { answer: { replyTo: TO_PHONE }, reply: 'The tablet runs the same program, so it uses that topic too.' },
    {
      answer: { replyTo: 'reply/+' },
      reply: 'The oven has to publish to the Response Topic, so it is a topic name. It cannot contain a wildcard.',
    },
  ],
  hints: ['The two clients need different topics. What is different about them?'],
};

export const whichAnswersArrive: PredictDeliveries = {
  id: 'request-response/which-answers-arrive',
  kind: 'predict-deliveries',
  prompt:
    'The phone sends request 1 to the oven. It stops waiting after a minute, and sends request 2 to the proofer. Then three machines publish. Which of their messages does the phone get?',
  scenario: {
    format: 1,
    steps: [
      ...listener('oven', ASK),
      ...listener('proofer', 'ask/proofer'),
      connect('mixer'),
      ...listener('phone', TO_PHONE),
      publish('phone', ASK, 'how hot?', { responseTopic: TO_PHONE, correlationData: '1' }),
      wait(60),
      publish('phone', 'ask/proofer', 'how hot?', { responseTopic: TO_PHONE, correlationData: '2' }),
      publish('oven', TO_PHONE, '220 °C', { correlationData: '1' }),
      publish('mixer', TO_PHONE, 'stopped', { correlationData: '9' }),
      publish('proofer', 'reply/proofer', '38 °C', { correlationData: '2' }),
    ],
  },
  clients: ['phone'],
  payloads: ['220 °C', 'stopped', '38 °C'],
  tempting: [
    {
      payload: '220 °C',
      copies: 0,
      reply:
        'The phone’s program has stopped waiting, but the broker does not know that. The subscription still matches.',
    },
    {
      payload: 'stopped',
      copies: 0,
      reply: 'Nobody asked the mixer. But the broker does not compare an answer with any request.',
    },
    {
      payload: '38 °C',
      copies: 1,
      reply: 'The Correlation Data is right, but the proofer published to the wrong topic.',
    },
  ],
  hints: ['What does a broker compare when it chooses who gets a message?'],
};

const ovenStarts = [resume('oven', 86_400), subscribe('oven', ASK, { qos: 1 })];

const orders = (payload: string): TemplateStep => ({
  ...publish('phone', ASK, payload, { qos: 1, responseTopic: TO_PHONE }),
  retain: setting('retain'),
  expiry: setting('expiry'),
});

export const tooLateToHeat: Repair = {
  id: 'request-response/too-late-to-heat',
  kind: 'repair',
  prompt:
    'The phone waits 30 seconds for an answer, and then shows “failed”. The oven is offline for 10 seconds, and later for 30. Make the oven act on the first request once, and never on the one that has failed. The picture shows only the requests.',
  settings: {
    retain: { control: 'toggle', group: 'Phone', label: 'Retain the request', start: true },
    expiry: { control: 'number', group: 'Phone', label: 'Message Expiry (seconds)', start: 3600, min: 0, max: 86_400 },
  },
  scenario: {
    policy: { maxQos: 2 },
    steps: [
      connect('phone'),
      ...ovenStarts,
      drop('oven'),
      orders('add steam'),
      wait(10),
      ...ovenStarts,
      drop('oven'),
      orders('heat up'),
      wait(30),
      ...ovenStarts,
    ],
  },
  goals: [
    { kind: 'receives', client: 'oven', payload: 'add steam', count: 1, text: 'The oven gets “add steam” once.' },
    { kind: 'never', client: 'oven', payload: 'heat up', text: 'The oven never gets “heat up”.' },
  ],
  solution: { retain: false, expiry: 25 },
  tempting: [
    {
      answer: { retain: false, expiry: 3600 },
      reply: 'The request is not retained now, but it still waits in the oven’s queue for up to an hour.',
    },
    {
      answer: { retain: false, expiry: 0 },
      reply: 'Now no request can wait at all, so the first one fails too.',
    },
  ],
  hints: [
    'The oven subscribes after every connection. What does a subscription bring, besides the queue?',
    'A request has to last longer than the short gap, but no longer than the phone waits.',
  ],
};

export const labelOnTheRequest: PredictDeliveries = {
  id: 'request-response/user-property',
  kind: 'predict-deliveries',
  prompt:
    'Both requests have the user property `for` with the value `oven-2`. That oven uses MQTT 3.1.1, which has no properties. Who gets which request?',
  scenario: {
    format: 1,
    steps: [
      ...listener('oven-1', 'ask/oven-1'),
      connect('oven-2', { version: '3.1.1' }),
      subscribe('oven-2', 'ask/oven-2'),
      connect('phone'),
      publish('phone', 'ask/oven-1', 'how hot?', { userProperties: [['for', 'oven-2']] }),
      publish('phone', 'ask/oven-2', 'how long?', { userProperties: [['for', 'oven-2']] }),
    ],
  },
  clients: ['oven-1', 'oven-2'],
  tempting: [
    { client: 'oven-2', payload: 'how hot?', copies: 1, reply: 'A user property does not choose who gets a message.' },
    { client: 'oven-1', payload: 'how hot?', copies: 0, reply: 'The topic name matches, whatever the property says.' },
    {
      client: 'oven-2',
      payload: 'how long?',
      copies: 0,
      reply: 'A 3.1.1 client cannot get the properties, but it still gets the message.',
    },
  ],
  hints: ['Compare each topic name with each filter.'],
};

const EXCHANGES = [
  { asker: 'phone', machine: 'oven', number: 1, answer: '220 °C' },
  { asker: 'phone', machine: 'proofer', number: 2, answer: '38 °C' },
  { asker: 'tablet', machine: 'oven', number: 2, answer: '221 °C' },
];

export const withoutProperties: Repair = {
  id: 'request-response/without-properties',
  kind: 'repair',
  prompt:
    'A request goes to a topic such as `ask/oven/phone/1`, and its answer to `reply/oven/phone/1`. The phone and the tablet can each ask any machine. Write the oven’s filter and the phone’s filter.',
  settings: {
    requests: { control: 'filter', group: 'Oven', label: 'Filter for requests', start: 'ask/oven' },
    answers: { control: 'filter', group: 'Phone', label: 'Filter for answers', start: 'reply/oven/phone/1' },
  },
  scenario: {
    version: '3.1.1',
    steps: [
      ...connectAll('phone', 'tablet', 'oven', 'proofer'),
      { op: 'subscribe', client: 'oven', filter: setting('requests') },
      subscribe('proofer', 'ask/proofer/phone/2'),
      { op: 'subscribe', client: 'phone', filter: setting('answers') },
      ...EXCHANGES.flatMap(({ asker, machine, number, answer }) => [
        publish(asker, `ask/${machine}/${asker}/${number}`, 'how hot?'),
        publish(machine, `reply/${machine}/${asker}/${number}`, answer),
      ]),
    ],
  },
  goals: [
    { kind: 'receives-each', client: 'oven', topic: 'ask/oven/#', text: 'The oven gets both requests for it.' },
    { kind: 'only', client: 'oven', topic: 'ask/oven/#', text: 'The oven gets nothing else.' },
    { kind: 'receives-each', client: 'phone', topic: 'reply/+/phone/+', text: 'The phone gets both of its answers.' },
    { kind: 'only', client: 'phone', topic: 'reply/+/phone/+', text: 'The phone gets nothing else.' },
  ],
  solution: { requests: 'ask/oven/+/+', answers: 'reply/+/phone/+' },
  tempting: [
    {
      answer: { answers: 'reply/#' },
      reply: 'That also brings the tablet’s answer, which the phone could take for its own.',
    },
    {
      answer: { requests: '+/oven/#' },
      reply: 'The oven would get its own answers, and could take them for requests.',
    },
  ],
  hints: ['For each filter, which levels are always the same? Put a wildcard in the others.'],
};
