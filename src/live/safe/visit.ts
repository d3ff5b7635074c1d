import type { Qos, Version } from '../../engine/model/mqtt.ts';
import type { Scenario } from '../../engine/model/scenario.ts';
import type { Transcript } from '../../engine/transcript/transcript.ts';
import { NoAnswer } from '../connection.ts';
import { play, sleep, type Venue } from '../play.ts';
import type { Dial } from '../transport.ts';
import { AdoptingGuard } from './adopted.ts';
import { type Area, newToken } from './area.ts';
import { canDrop } from './can-drop.ts';
import { cleanUp, type Leftover, leftoversOf } from './clean-up.ts';
import { messagesOf, waitingMs } from './contents.ts';
import { type Announced, type Greeting, greet } from './greet.ts';
import { type Credentials, Guard } from './guard.ts';
import { areaFor, obstacleTo, prefixFault, type Terms } from './obstacles.ts';
import { BrokerProblem } from './problem.ts';

export const DEFAULT_TIMEOUT_MS = 10_000;
export const DEFAULT_RATE = 100;
/** The last attempts to remove what is left come after these pauses. */
const SWEEP_PAUSES_MS = [200, 1_000];

/** A broker that belongs to someone else, and the terms on which we may use it. */
export interface Target extends Credentials, Terms {
  dial: Dial;
  /** Put before each client identifier. */
  idPrefix?: string;
  /** How long to wait for a connection, or for an answer that the broker owes. */
  timeoutMs?: number;
  /** The most new connections in a second. */
  rate?: number;
  /** Stops the work after the present step. What was stored is still removed. */
  signal?: AbortSignal;
}

export interface Played {
  /** Absent if the broker stopped answering. */
  seen?: Transcript;
  /** How long each step really took. */
  stepMs: number[];
  area: Area;
  overruled: Guard['overruled'];
  isRenamed: boolean;
}

/** All of our work on one broker. Each play has an area of its own, and is cleaned up as soon as it ends. */
export class Visit {
  readonly target: Target;
  /** Begins every topic level, client identifier and share name that we add. */
  readonly token = newToken();
  /** How to talk to this broker. The survey fills these in. */
  readonly manner: { version: Version; maxQos: Qos; keepAlive: number; quietMs: number; canDrop: boolean } = {
    version: '3.1.1',
    maxQos: 0,
    keepAlive: 60,
    quietMs: 15,
    canDrop: true,
  };
  readonly #unclean = new Set<Guard>();
  /** A greeting has shown that a clean start with this login erases nobody's session. */
  #mayStartClean = false;
  #tags = 0;
  #nextTurn = 0;

  constructor(target: Target) {
    const fault = target.prefix !== undefined && prefixFault(target.prefix);
    if (fault) throw new RangeError(fault);
    this.target = target;
  }

  get timeoutMs(): number {
    return this.target.timeoutMs ?? DEFAULT_TIMEOUT_MS;
  }

  /** What is, or may be, on the broker at this moment. */
  get stored(): Leftover[] {
    return [...this.#unclean].flatMap(leftoversOf);
  }

  /** Takes over what a greeting or an earlier visit left, so that `leave` removes it. */
  adopt(leftovers: readonly Leftover[]): Guard {
    const { idPrefix, username, password } = this.target;
    const { keepAlive } = this.manner;
    const guard = new AdoptingGuard(leftovers, this.#newTag(), { idPrefix, username, password, keepAlive });
    this.#unclean.add(guard);
    return guard;
  }

  async greet(version: Version): Promise<Announced | BrokerProblem> {
    const greeting = await this.#newGreeting();
    const resumes = version === '5.0' || !this.#mayStartClean;
    const answer = await greet(version, greeting, resumes);
    if (answer instanceof BrokerProblem) return answer;
    this.#mayStartClean = true;
    // A DISCONNECT cannot end a stored session in 3.1.1.
    if (resumes && version === '3.1.1') await this.#clean(this.adopt([{ kind: 'session', name: greeting.clientId }]));
    return answer;
  }

  async tryDrop(): Promise<boolean> {
    return canDrop(this.manner.version, await this.#newGreeting());
  }

  /** `quietMs` says how long to listen for late packets after each step. Throws if `obstacleTo` has an objection. */
  async play(scenario: Scenario, quietMs: (step: number) => number): Promise<Played> {
    const { prefix, signal, idPrefix, username, password } = this.target;
    const obstacle = obstacleTo(scenario, this.target);
    if (obstacle) throw new RangeError(`This scenario must not be played: ${obstacle.reason}.`);
    const area = areaFor(scenario, this.#newTag(), prefix);
    const payloads = new Set(messagesOf(scenario).map(({ payload }) => payload));
    const testsSilence = waitingMs(scenario) > 0 && scenario.steps.some(({ op }) => op === 'silence');
    const keepAlive = testsSilence ? undefined : this.manner.keepAlive;
    const guard = new Guard({ area, payloads, idPrefix, username, password, keepAlive });
    const starts: number[] = [];
    this.#unclean.add(guard);
    try {
      const seen = await this.#playThrough(guard, scenario, { quietMs, signal }, starts);
      const stepMs = starts.map((start, at) => (starts[at + 1] ?? performance.now()) - start);
      return { seen, stepMs, area, overruled: { ...guard.overruled }, isRenamed: guard.isRenamed };
    } finally {
      await this.#clean(guard);
    }
  }

  /** Tries again to remove what is still stored, and gives what could not be removed. */
  async leave(): Promise<Leftover[]> {
    for (const pause of SWEEP_PAUSES_MS) {
      if (this.#unclean.size === 0) break;
      await sleep(pause);
      // A broker that has gone would cost a time-out for each thing that it holds.
      if ((await this.greet(this.manner.version)) instanceof Error) continue;
      for (const guard of [...this.#unclean]) await this.#clean(guard);
    }
    return this.stored;
  }

  async #clean(guard: Guard): Promise<void> {
    const { version, maxQos, quietMs } = this.manner;
    await cleanUp(guard, {
      play: (scenario) => this.#playThrough(guard, scenario, { quietMs }),
      version,
      qos: maxQos && 1,
    });
    if (leftoversOf(guard).length === 0) this.#unclean.delete(guard);
  }

  async #playThrough(
    guard: Guard,
    scenario: Scenario,
    pace: Pick<Venue, 'quietMs' | 'signal'>,
    starts: number[] = [],
  ): Promise<Transcript | undefined> {
    try {
      return await play(scenario, {
        ...pace,
        dial: this.target.dial,
        tap: guard.tap,
        patienceMs: this.timeoutMs,
        canDrop: this.manner.canDrop,
        login: (clientId) => ({ clientId }),
        beforeStep: async ({ op }) => {
          if (op === 'connect') await this.#turn();
          starts.push(performance.now());
        },
      });
    } catch (error) {
      if (!(error instanceof NoAnswer)) throw error;
    }
  }

  async #newGreeting(): Promise<Greeting> {
    await this.#turn();
    const clientId = `${this.target.idPrefix ?? ''}${this.#newTag()}`;
    return { ...this.target, clientId, keepAlive: this.manner.keepAlive, timeoutMs: this.timeoutMs };
  }

  #newTag(): string {
    return `${this.token}${(this.#tags++).toString(36).padStart(3, '0')}`;
  }

  /** Spreads new connections evenly, so that they never come in a burst. */
  async #turn(): Promise<void> {
    const now = performance.now();
    const turn = Math.max(now, this.#nextTurn);
    this.#nextTurn = turn + 1000 / (this.target.rate ?? DEFAULT_RATE);
    if (turn > now) await sleep(turn - now);
  }
}
