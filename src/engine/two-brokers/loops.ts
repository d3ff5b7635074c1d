import { opposite } from '../bridges/bridge.ts';
import { refusalOn } from '../bridges/refusals.ts';
import { holdsBack, type Lane, matchesName, nameAcross } from './lanes.ts';

/** How a message goes on without end: under names that it has had before, or under ever longer ones. */
export type Loop = 'repeats' | 'grows';

/** A name that gains a level in each round is past Mosquitto's limit of levels by then. */
const MOST_HOPS = 402;

/**
 * Follows a name from a lane onwards, without sending anything, and says whether it would ever stop. A message can
 * take one lane twice and still stop, as when each round removes a prefix. `spend` is told the work of each hop.
 */
export function loopFrom(lanes: readonly Lane[], first: Lane, start: string, spend: (name: string) => void) {
  const onPath = new Set<string>();
  const ending = new Set<string>();

  function follow(lane: Lane, name: string): Loop | undefined {
    const key = `${lanes.indexOf(lane)} ${name}`;
    if (onPath.has(key)) return 'repeats';
    if (ending.has(key)) return;
    spend(name);
    const across = nameAcross(lane, name);
    const refusal = refusalOn(opposite(lane.end), across);
    const isAtLimit = refusal?.closes || onPath.size >= MOST_HOPS;
    if (isAtLimit && across.length > start.length) return 'grows';
    if (refusal || isAtLimit) return;

    onPath.add(key);
    for (const next of lanes) {
      if (next.from === lane.from || holdsBack(next, lane) || !matchesName(next, across)) continue;
      const loop = follow(next, across);
      if (loop) return loop;
    }
    onPath.delete(key);
    ending.add(key);
  }
  return follow(first, start);
}
