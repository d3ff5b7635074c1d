import type { Scenario } from '../../../engine/model/scenario.ts';

export const oneReading: Scenario = {
  format: 1,
  steps: [
    { op: 'connect', client: 'thermometer' },
    { op: 'connect', client: 'panel' },
    { op: 'subscribe', client: 'panel', filter: 'home/lounge/temp' },
    { op: 'connect', client: 'logger' },
    { op: 'subscribe', client: 'logger', filter: 'home/lounge/temp' },
    { op: 'connect', client: 'fan' },
    { op: 'subscribe', client: 'fan', filter: 'home/kitchen/temp' },
    { op: 'publish', client: 'thermometer', topic: 'home/lounge/temp', payload: '22.4' },
  ],
};

export const nobodyListening: Scenario = {
  format: 1,
  steps: [
    { op: 'connect', client: 'doorbell' },
    { op: 'publish', client: 'doorbell', topic: 'home/door', payload: 'courier' },
    { op: 'connect', client: 'chime' },
    { op: 'subscribe', client: 'chime', filter: 'home/door' },
  ],
};
