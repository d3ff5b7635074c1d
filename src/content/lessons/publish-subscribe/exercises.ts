import type { PredictDeliveries } from '../../../engine/exercises/deliveries.ts';
import type { Repair } from '../../../engine/exercises/repair.ts';
import { setting } from '../../../engine/scenario/template.ts';
import { nobodyListening, oneReading } from './scenarios.ts';

const BELL = 'home/door';

export const whoGetsIt: PredictDeliveries = {
  id: 'publish-subscribe/who-gets-it',
  kind: 'predict-deliveries',
  prompt: 'The thermometer publishes `22.4` to `home/lounge/temp`. Which clients get the message?',
  scenario: { ...oneReading, steps: oneReading.steps.toSpliced(-1, 0, { op: 'connect', client: 'phone' }) },
  clients: ['panel', 'logger', 'fan', 'phone'],
  tempting: [
    {
      client: 'logger',
      copies: 0,
      reply: 'The panel subscribed first, but that does not matter. Each subscriber gets its own copy.',
    },
    { client: 'fan', copies: 1, reply: 'The fan asked for the temperature of the kitchen, not of the lounge.' },
    { client: 'phone', copies: 1, reply: 'It is not enough to be connected. A client has to subscribe.' },
  ],
  hints: ['Compare the thermometer’s topic name with the filter of each client.'],
};

export const addALamp: Repair = {
  id: 'publish-subscribe/add-a-lamp',
  kind: 'repair',
  prompt:
    'The lamp’s manufacturer chose the filter `lamp/flash`, but nothing here publishes to it. Find the doorbell’s topic name, and subscribe the lamp to that.',
  settings: { filter: { control: 'filter', label: 'The lamp subscribes to', start: 'lamp/flash' } },
  scenario: {
    steps: [
      { op: 'connect', client: 'doorbell' },
      { op: 'connect', client: 'thermometer' },
      { op: 'connect', client: 'chime' },
      { op: 'subscribe', client: 'chime', filter: BELL },
      { op: 'connect', client: 'lamp' },
      { op: 'subscribe', client: 'lamp', filter: setting('filter') },
      { op: 'publish', client: 'doorbell', topic: BELL, payload: 'ding' },
      { op: 'publish', client: 'thermometer', topic: 'home/temp', payload: '22.4' },
    ],
  },
  goals: [
    { kind: 'receives', client: 'lamp', payload: 'ding', text: 'The lamp gets the doorbell’s message.' },
    { kind: 'never', client: 'lamp', payload: '22.4', text: 'The lamp does not get the thermometer’s message.' },
  ],
  solution: { filter: BELL },
  tempting: [
    {
      answer: { filter: 'doorbell' },
      reply: 'That is the name of the client. You subscribe to a topic, not to a device.',
    },
    {
      answer: { filter: 'ding' },
      reply: 'That is the payload. The broker compares your filter only with the topic name.',
    },
  ],
  hints: [
    'The chime already gets the doorbell’s message. What did it subscribe to?',
    'Any number of clients can use the same filter.',
  ],
};

export const theCourier: PredictDeliveries = {
  id: 'publish-subscribe/the-courier',
  kind: 'predict-deliveries',
  prompt:
    'After the chime has subscribed, a neighbour presses the doorbell too. Each payload says who pressed it. Which messages does the chime get?',
  scenario: {
    ...nobodyListening,
    steps: [...nobodyListening.steps, { op: 'publish', client: 'doorbell', topic: BELL, payload: 'neighbour' }],
  },
  clients: ['chime'],
  tempting: [
    {
      payload: 'courier',
      copies: 1,
      reply: 'The broker did not keep the message for a client that might subscribe later.',
    },
  ],
  hints: ['Look at the order of events. Had the chime subscribed when each message reached the broker?'],
};

export const threeButtons: PredictDeliveries = {
  id: 'publish-subscribe/three-buttons',
  kind: 'predict-deliveries',
  prompt:
    'Somebody presses the front button, the back button and the panel’s test button. Which messages does the panel get?',
  scenario: {
    format: 1,
    steps: [
      { op: 'connect', client: 'panel' },
      { op: 'subscribe', client: 'panel', filter: BELL },
      { op: 'connect', client: 'front-button' },
      { op: 'connect', client: 'back-button' },
      { op: 'publish', client: 'front-button', topic: BELL, payload: 'front' },
      { op: 'publish', client: 'back-button', topic: BELL, payload: 'back' },
      { op: 'publish', client: 'panel', topic: BELL, payload: 'test' },
    ],
  },
  clients: ['panel'],
  tempting: [
    { payload: 'back', copies: 0, reply: 'The front button used the topic first, but it does not own the topic.' },
    {
      payload: 'test',
      copies: 0,
      reply: 'The broker does not skip the sender. The panel’s filter matches, so it gets a copy.',
    },
  ],
  hints: ['Ask one question for each message: does the panel’s filter match the topic name?'],
};

const LAMP_TOPICS = ['home/porch/lamp/set', 'home/porch/lamp/state'];

export const getAnAnswer: Repair = {
  id: 'publish-subscribe/get-an-answer',
  kind: 'repair',
  prompt:
    'The phone shows “on” even when the lamp is unplugged, because the phone receives its own command. Choose the topics so that the phone receives only the lamp’s answer.',
  settings: {
    listens: {
      control: 'choice',
      group: 'Phone',
      label: 'Subscribes to',
      start: 'home/porch/lamp/set',
      options: LAMP_TOPICS,
    },
    reports: {
      control: 'choice',
      group: 'Lamp',
      label: 'Publishes its answer to',
      start: 'home/porch/lamp/set',
      options: LAMP_TOPICS,
    },
  },
  scenario: {
    steps: [
      { op: 'connect', client: 'phone' },
      { op: 'subscribe', client: 'phone', filter: setting('listens') },
      { op: 'connect', client: 'lamp' },
      { op: 'subscribe', client: 'lamp', filter: 'home/porch/lamp/set' },
      { op: 'publish', client: 'phone', topic: 'home/porch/lamp/set', payload: 'switch on' },
      { op: 'publish', client: 'lamp', topic: setting('reports'), payload: 'is on' },
    ],
  },
  goals: [
    { kind: 'receives', client: 'phone', from: 'lamp', text: 'The phone gets the lamp’s answer.' },
    { kind: 'never', client: 'phone', from: 'phone', text: 'The phone does not get its own command.' },
    { kind: 'never', client: 'lamp', from: 'lamp', text: 'The lamp does not get its own answer as a new command.' },
  ],
  solution: { listens: 'home/porch/lamp/state', reports: 'home/porch/lamp/state' },
  tempting: [
    {
      answer: { listens: 'home/porch/lamp/state' },
      reply: 'That is a good topic for the phone, but the lamp does not publish to it yet.',
    },
    {
      answer: { reports: 'home/porch/lamp/state' },
      reply: 'The answer now has its own topic, but the phone has not subscribed to it.',
    },
  ],
  hints: [
    'The command and the answer use the same topic, so both clients get both messages.',
    'Both settings have to change.',
  ],
};
