// The steps are those of recorded scenarios. The outcomes are worked out from the standards, and a test holds
// them against the recordings. A scenario is left out if its outcomes have no end: a QoS 1 message may arrive any
// number of times through a QoS 0 subscription.
import type { Qos } from '../../engine/model/mqtt.ts';
import type { Scenario } from '../../engine/model/scenario.ts';
import { RUNS } from '../recordings/probes.ts';
import { in5Only, inBoth, type Source } from './source.ts';

export interface Received {
  client: string;
  topic: string;
  payload: string;
  qos: Qos;
  retain: boolean;
}

/** Every message that any client receives in a scenario, in no order. */
export type Outcome = Received[];

export interface ScenarioCase extends Source {
  id: string;
  scenario: Scenario;
  allowed: Outcome[];
}

const live = (client: string, topic: string, payload: string, qos: Qos = 0): Received => ({
  client,
  topic,
  payload,
  qos,
  retain: false,
});
const flagged = (...message: Parameters<typeof live>): Received => ({ ...live(...message), retain: true });

const NOTHING: Outcome = [];
const temperature = live('panel', 'home/temp', '19');
const temperatureAtQos1 = live('panel', 'home/temp', '19', 1);
const storedDoor = flagged('panel', 'door', 'open', 1);
const reading = (payload: string, qos: Qos): Received => live('panel', 'meter', payload, qos);
const jobsFor = (client: string): Outcome => [live(client, 'jobs', '1'), live(client, 'jobs', '2')];

/** Every way to give each job to one of the members `a` and `b`. */
const sharedOut = ([job, ...others]: string[]): Outcome[] =>
  job === undefined
    ? [NOTHING]
    : ['a', 'b'].flatMap((member) => sharedOut(others).map((rest) => [live(member, 'jobs', job), ...rest]));

/** By the id of each recorded scenario, its allowed outcomes. */
function casesOf({ rule, clauses }: Source, outcomes: Record<string, Outcome[]>): ScenarioCase[] {
  return Object.entries(outcomes).flatMap(([id, allowed]) => {
    const runs = RUNS.filter(({ probe, version }) => probe.id === id && clauses[version]);
    if (runs.length === 0) throw new Error(`There is no recorded scenario "${id}" for the rule "${rule}"`);
    return runs.map(({ key, version, scenario }) => ({
      id: key,
      rule,
      clauses: { [version]: clauses[version] },
      scenario,
      allowed,
    }));
  });
}

export const SCENARIOS: ScenarioCase[] = [
  casesOf(inBoth('fan-out', 'MQTT-4.5.0-1'), {
    'fan-out': [[temperature, live('logger', 'home/temp', '19')]],
    'hears-itself': [[live('sensor', 'home/temp', '19')]],
    'empty-payload': [[live('panel', 'home/ping', '')]],
  }),
  casesOf(inBoth('no-subscribers', '§4.5'), { 'late-subscriber': [[live('panel', 'home/temp', '20')]] }),
  casesOf(inBoth('resubscribe', 'MQTT-3.8.4-3'), {
    'subscribe-twice': [[temperature]],
    'resubscribe-higher': [[temperatureAtQos1]],
  }),
  casesOf(inBoth('unsubscribe', 'MQTT-3.10.4-2'), { unsubscribe: [[temperature]] }),
  casesOf(inBoth('unsubscribe', 'MQTT-3.10.4-1'), {
    'unsubscribe-wider': [[temperature]],
    'unsubscribe-narrower': [[temperature]],
    'overlap-one-removed': [[temperature]],
  }),
  casesOf(inBoth('overlapping-subscriptions', 'MQTT-3.3.4-2', 'MQTT-3.3.5-1'), {
    'overlap-copies': [[temperature], [temperature, temperature]],
    'queue-overlap': [[temperatureAtQos1], [temperatureAtQos1, temperatureAtQos1]],
  }),
  casesOf(in5Only('no-local', 'MQTT-3.8.3-3'), {
    'no-local': [[live('panel', 'chat', 'mine'), live('panel', 'chat', 'theirs'), live('sensor', 'chat', 'theirs')]],
  }),
  casesOf(inBoth('delivery-qos', 'MQTT-3.8.4-8', 'MQTT-3.8.4-6'), {
    'qos-1-both-hops': [[reading('1', 1)]],
    'qos-2-both-hops': [[reading('1', 2)]],
    'qos-never-raised': [[reading('1', 0)]],
    'qos-per-subscriber': [[live('low', 'meter', '1'), live('middle', 'meter', '1', 1), live('high', 'meter', '1', 2)]],
  }),

  casesOf(inBoth('retained-replay', 'MQTT-3.3.1-9', 'MQTT-3.3.1-6'), {
    'retained-replay': [[storedDoor]],
    'retained-parent': [[storedDoor]],
    'retained-wildcard': [[flagged('panel', 'door/front', 'open', 1), flagged('panel', 'door/back', 'shut', 1)]],
  }),
  casesOf(inBoth('retained-replay', 'MQTT-3.8.4-4', 'MQTT-3.8.4-3'), {
    'retained-resubscribe': [[storedDoor, storedDoor]],
  }),
  casesOf(inBoth('retained-store', 'MQTT-3.3.1-5'), { 'retained-replaced': [[flagged('panel', 'door', 'shut', 1)]] }),
  casesOf(inBoth('retained-qos-0', '§3.3.1.3', 'MQTT-3.3.1-7'), {
    'retained-qos-0': [[flagged('panel', 'door', 'open')], NOTHING],
  }),
  casesOf(inBoth('retained-clear', 'MQTT-3.3.1-6', 'MQTT-3.3.1-10'), {
    'retained-cleared': [[storedDoor, live('panel', 'door', '', 1)]],
  }),
  casesOf(inBoth('retained-plain-publish', 'MQTT-3.3.1-8', 'MQTT-3.3.1-12'), {
    'retained-plain': [[storedDoor]],
    'retained-plain-empty': [[storedDoor]],
  }),
  casesOf(inBoth('retained-lifetime', '§4.1', 'MQTT-3.1.2-7'), { 'retained-outlives-publisher': [[storedDoor]] }),
  casesOf(inBoth('retain-flag', 'MQTT-3.3.1-12', 'MQTT-3.3.1-9'), {
    'retained-live-flag': [[live('panel', 'door', 'open', 1)]],
    'retained-queued-flag': [[live('panel', 'door', 'open', 1)]],
  }),
  casesOf(in5Only('retain-as-published', 'MQTT-3.3.1-13'), {
    'retain-as-published': [[flagged('panel', 'door', 'open', 1), live('panel', 'door', 'ajar', 1)]],
  }),
  casesOf(in5Only('retain-handling', 'MQTT-3.3.1-10'), { 'retain-handling-1': [[storedDoor, storedDoor]] }),
  casesOf(in5Only('retain-handling', 'MQTT-3.3.1-11'), { 'retain-handling-2': [[live('panel', 'door', 'shut', 1)]] }),

  casesOf(in5Only('shared-one-member', '§4.8.2'), { 'shared-one-member': sharedOut(['1', '2', '3', '4']) }),
  casesOf(in5Only('shared-group', '§4.8.2'), {
    'shared-two-groups': [[...jobsFor('a'), ...jobsFor('b')]],
    'shared-name-and-filter': [[...jobsFor('a'), ...jobsFor('b')]],
    'shared-beside-ordinary': sharedOut(['1', '2']).map((outcome) => [...outcome, ...jobsFor('logger')]),
    'shared-leave': [jobsFor('a')],
    'shared-session-ends': [jobsFor('b')],
  }),
  casesOf(in5Only('shared-no-replay', '§4.8.2'), { 'shared-no-replay': [[live('a', 'jobs', 'new')]] }),

  casesOf(inBoth('clean-start', 'MQTT-3.1.2-5', 'MQTT-3.1.2-4'), {
    'session-keeps-subscriptions': [[reading('1', 1)]],
    'session-keeps-qos-0': [[reading('1', 0)]],
  }),
  casesOf(inBoth('clean-start', 'MQTT-3.1.2-4', 'MQTT-3.1.2-6'), { 'clean-discards-queue': [NOTHING] }),
  casesOf(inBoth('offline-queue', 'MQTT-4.5.0-1', 'MQTT-3.1.2-5'), {
    'queue-in-order': [[reading('1', 1), reading('2', 1), reading('3', 1)]],
    'queue-qos-2': [[reading('1', 2)]],
  }),
  casesOf(inBoth('queue-qos-0', '§4.1', '§3.1.2.4'), { 'queue-qos-0': [NOTHING, [reading('1', 0)]] }),
  casesOf(in5Only('session-expiry', '§3.1.2.11.2'), {
    'expiry-absent': [NOTHING],
    'expiry-with-clean-start': [[reading('1', 1)]],
  }),

  casesOf(inBoth('will-published', 'MQTT-3.1.2-8'), {
    'will-on-drop': [[live('panel', 'status', 'gone')]],
    'will-qos': [[live('panel', 'status', 'gone', 1)]],
    'will-queued': [[live('panel', 'status', 'gone', 1)]],
  }),
  casesOf(inBoth('will-cancelled', 'MQTT-3.14.4-3'), { 'will-cancelled': [NOTHING] }),
  casesOf(inBoth('will-retained', 'MQTT-3.1.2-15', 'MQTT-3.1.2-17'), {
    'will-retained': [[flagged('panel', 'status', 'gone', 1)]],
  }),
  casesOf(inBoth('will-retained', 'MQTT-3.1.2-14', 'MQTT-3.1.2-16'), {
    'will-not-retained': [[flagged('panel', 'status', 'here', 1)]],
  }),
].flat();
