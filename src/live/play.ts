import { messageOf, versionOf } from '../engine/model/clients.ts';
import type { BrokerPublishStep, ConnectStep, Cut, Scenario, Step } from '../engine/model/scenario.ts';
import { type Sighting, type Transcript, transcribe } from '../engine/transcript/transcript.ts';
import { Client } from './client.ts';
import type { Link } from './connection.ts';
import type { Login } from './packets.ts';

/** A broker, or a virtual host of one, that no other scenario has touched. */
export interface Venue extends Link {
  /** The venue decides whether a step's own username and password are sent. */
  login(client: string, step: ConnectStep): Login;
  /** How long to listen for stragglers, on a broker that can answer a ping ahead of earlier messages. */
  quietMs?: number | ((step: number) => number);
  beforeStep?(step: Step): Promise<void>;
  /** Ends the play after the present step, or during a wait. */
  signal?: AbortSignal;
  publish?(step: BrokerPublishStep): Promise<void>;
  restart?(): Promise<void>;
  /** These three are for a pair of bridged brokers. `flush` resolves once nothing more crosses. */
  dialOf?(client: string): Link['dial'];
  setLink?(isUp: boolean): Promise<void>;
  flush?(): Promise<void>;
}

/**
 * One round of pings proves that the broker has read what we sent, and a second that we have read what it sent in
 * return. The third is for brokers that take several turns of their event loop to route a message.
 */
const CALM_ROUNDS = 3;
const PING_EVERY_MS = 500;
/** Clients that answer each other would never let a step end. */
const MOST_PACKETS_IN_A_STEP = 5000;

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Plays a scenario on a real broker, and tells what its clients saw. */
export async function play(scenario: Scenario, venue: Venue): Promise<Transcript> {
  if (scenario.bridge && !venue.setLink) throw new Error('This scenario has a bridge, so it needs two brokers.');
  const names = new Set(scenario.steps.map((step) => messageOf(step)?.topic));
  const clients = new Map<string, Client>();
  const sightings: Sighting[] = [];
  let index = 0;
  let cuts: (Cut & { nth: number })[] = [];

  function clientNamed(client: string): Client {
    const known =
      clients.get(client) ??
      new Client({
        link: venue.dialOf ? { ...venue, dial: venue.dialOf(client) } : venue,
        login: (step) => venue.login(client, step),
        isCut: (packet, direction) =>
          cuts
            .filter((cut) => cut.client === client && cut.packet === packet && cut.direction === direction)
            .filter((cut) => --cut.nth === 0).length > 0,
        isBrokersOwn: (topic) => topic.startsWith('$') && !names.has(topic),
        saw: (sighting) => sightings.push({ ...sighting, step: index, client }),
      });
    clients.set(client, known);
    return known;
  }

  const pingAll = (): Promise<unknown> => Promise.all([...clients.values()].map((client) => client.roundTrip()));

  async function settle(): Promise<void> {
    const most = sightings.length + MOST_PACKETS_IN_A_STEP;
    const quietMs = typeof venue.quietMs === 'function' ? venue.quietMs(index) : venue.quietMs;
    for (let calm = 0; calm < CALM_ROUNDS; ) {
      const before = sightings.length;
      if (before > most) throw new Error(`The packets of step ${index + 1} did not stop.`);
      // A long silence needs pings, or Keep Alive would run out.
      if (calm === 1 && quietMs) await (quietMs > PING_EVERY_MS ? wait : sleep)(quietMs);
      await pingAll();
      await venue.flush?.();
      calm = sightings.length === before ? calm + 1 : 0;
    }
  }

  async function wait(ms: number): Promise<void> {
    for (const end = performance.now() + ms; performance.now() < end; await pingAll()) {
      venue.signal?.throwIfAborted();
      await sleep(Math.min(PING_EVERY_MS, Math.max(0, end - performance.now())));
    }
  }

  function take(step: Step): Promise<void> | void {
    switch (step.op) {
      case 'wait':
        return wait(step.ms);
      case 'broker-publish':
        if (!venue.publish) throw new Error('This broker cannot be made to publish.');
        return venue.publish(step);
      case 'connect':
        return clientNamed(step.client).connect(step, versionOf(scenario, step));
      case 'drop':
        return clientNamed(step.client).drop();
      case 'silence':
        return clientNamed(step.client).silence();
      case 'stall':
        return clientNamed(step.client).stall();
      case 'catch-up':
        return clientNamed(step.client).catchUp();
      case 'restart':
        if (!venue.restart) throw new Error('This broker cannot be restarted from here.');
        return venue.restart();
      case 'link-down':
      case 'link-up':
        return venue.setLink?.(step.op === 'link-up');
      default:
        return clientNamed(step.client).request(step);
    }
  }

  try {
    for (const step of scenario.steps) {
      await venue.beforeStep?.(step);
      venue.signal?.throwIfAborted();
      cuts = (step.cuts ?? []).map((cut) => ({ ...cut, nth: cut.nth ?? 1 }));
      await take(step);
      await settle();
      index++;
    }
  } finally {
    for (const client of clients.values()) client.destroy();
  }
  return transcribe(sightings);
}
