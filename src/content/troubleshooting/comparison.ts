import type { CloseCause } from '../../engine/model/causes.ts';
import type { Delivery } from '../../engine/model/messages.ts';
import type { Scenario } from '../../engine/model/scenario.ts';

/** A message as it reaches a client. Its QoS and retain flag are stated only where they are the point. */
export type Arrival = Pick<Delivery, 'topic' | 'payload'> & Partial<Pick<Delivery, 'qos' | 'retain'>>;

export interface Showing {
  /** What happens. Backticks mark code. */
  caption: string;
  scenario: Scenario;
  /** Everything that each subscriber receives, in order. The page shows it, and a test holds the engine to it. */
  receives: Record<string, Arrival[]>;
  /** Why the broker closes a connection, each time that it does. */
  closes?: CloseCause[];
}

/** One of a guide's causes, running broken and then repaired. */
export interface Comparison {
  /** The anchor of that cause's heading. */
  cause: string;
  fault: Showing;
  fix: Showing;
}
