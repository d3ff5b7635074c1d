import { describe, expect, test } from 'vitest';
import { MOST_UNDOS, record, redo, startHistory, undo } from '../../src/components/ui/history.ts';
import { admit } from '../../src/components/workbench/admit.ts';
import { reread, withProfile } from '../../src/components/workbench/files.ts';
import { scenario } from '../../src/content/presets/preset.ts';
import { deliveryChanges } from '../../src/engine/analysis/delivery-changes.ts';
import { clientsOf } from '../../src/engine/model/clients.ts';
import type { Scenario } from '../../src/engine/model/scenario.ts';
import { connect, listener, publish, subscribe } from '../../src/engine/model/steps.ts';
import {
  type Action,
  actionOf,
  carryOver,
  draftStep,
  followStep,
  movedPlace,
  moveStep,
  renameClient,
  setPolicy,
  spliceSteps,
} from '../../src/engine/scenario/edits.ts';
import { simulate } from '../../src/engine/scenario/simulate.ts';

describe('history', () => {
  const abc = record(record(startHistory('a'), 'b'), 'c');

  test('goes back and forth, and stops at each end', () => {
    expect(undo(undo(undo(abc))).present).toBe('a');
    expect(redo(redo(redo(undo(undo(abc)))))).toEqual(abc);
  });

  test('forgets the future at a new edit', () => {
    expect(record(undo(abc), 'd')).toEqual({ past: ['a', 'b'], present: 'd', future: [] });
  });

  test('keeps only the latest edits', () => {
    const edits = [...Array(MOST_UNDOS + 100).keys()];
    expect(edits.reduce(record, startHistory(-1)).past).toEqual(edits.slice(99, -1));
  });
});

describe('edits', () => {
  test('a step moves either way', () => {
    const abc = scenario([connect('a'), connect('b'), connect('c')]);
    expect(clientsOf(moveStep(abc, 0, 2).steps)).toEqual(['b', 'c', 'a']);
    expect(clientsOf(moveStep(abc, 2, 1).steps)).toEqual(['a', 'c', 'b']);
  });

  test('a client is renamed everywhere, but not in topics or payloads', () => {
    const named = (client: string) =>
      scenario(
        [connect(client), publish('b', 'a', 'a', { cuts: [{ client, packet: 'PUBLISH', direction: 'to-client' }] })],
        {
          access: [{ client, deny: 'read', filter: 'a' }],
        },
      );
    expect(renameClient(named('a'), 'a', '__proto__')).toEqual(named('__proto__'));
  });

  test('a step is followed as it moves, changes or goes', () => {
    const abc = scenario([connect('a'), connect('b'), connect('c')]);
    const placeOfB = ({ steps }: Scenario) => followStep(abc.steps, steps, 1);
    expect(placeOfB(moveStep(abc, 0, 2))).toBe(0);
    expect(placeOfB(renameClient(abc, 'b', 'd'))).toBe(1);
    expect(placeOfB(spliceSteps(abc, 1, 1))).toBe(-1);
  });

  test('a place keeps to its step, whether inside it or at its end', () => {
    const abc = scenario([connect('a'), connect('b'), connect('c')]);
    const without = (index: number) => spliceSteps(abc, index, 1).steps;
    const [insideB, endOfB] = [
      { step: 1, events: 2 },
      { step: 2, events: 0 },
    ];
    expect(movedPlace(abc.steps, without(0), insideB)).toEqual({ step: 0, events: 2 });
    expect(movedPlace(abc.steps, without(0), endOfB)).toEqual({ step: 1, events: 0 });
    for (const index of [1, 2]) expect(movedPlace(abc.steps, without(index), endOfB)).toBeUndefined();
    expect(movedPlace(abc.steps, without(0), { step: 0, events: 0 })).toBeUndefined();
  });

  test('an unsaved edit keeps its own changes, and takes the others', () => {
    const saved = publish('a', 'x', '1', { retain: true });
    const edited = publish('a', 'x', '2');
    expect(carryOver(edited, saved, { ...saved, client: 'b' })).toEqual(publish('b', 'x', '2'));
  });

  test('a policy set back to its default is no longer stated', () => {
    const capped = setPolicy(scenario([]), 'maxQos', 0);
    expect(capped.policy).toEqual({ maxQos: 0 });
    expect(setPolicy(capped, 'maxQos', 2).policy).toBeUndefined();
  });

  const ACTIONS = 'connect subscribe unsubscribe publish clear broker-publish disconnect drop silence wait'.split(' ');
  test.each(ACTIONS as Action[])('a new %s step is well formed as it stands', (action) => {
    expect(admit(scenario([draftStep(action, [])])).scenario.steps.map(actionOf)).toEqual([action]);
  });

  test('reconnecting starts from the client’s last options', () => {
    const first = connect('a', { clean: false, sessionExpiry: 60 });
    expect(draftStep('connect', [first, connect('b')], 'a')).toEqual(first);
  });
});

describe('changed deliveries', () => {
  const changes = (before: Scenario, settings: Partial<Scenario>) =>
    deliveryChanges(simulate(before), simulate({ ...before, ...settings })).map(({ before, after }) =>
      [before, after].map((each) => each && `${each.client} ${each.qos}`),
    );
  const overlap = scenario([
    listener('a', 'x/#'),
    subscribe('a', 'x/y', { qos: 1 }),
    listener('b', 'x/y', { noLocal: true }),
    publish('b', 'x/y', '1', { qos: 1 }),
  ]);

  test('one copy instead of two loses the lower', () => {
    expect(changes(overlap, { policy: { overlap: 'single' } })).toEqual([['a 0', undefined]]);
  });

  test('3.1.1 brings back the echo', () => {
    expect(changes(overlap, { version: '3.1.1' })).toEqual([[undefined, 'b 0']]);
  });

  test('a lower grant changes a delivery, and does not replace it', () => {
    const late = scenario([listener('a', 'x', { qos: 2 }), { op: 'broker-publish', topic: 'x', payload: '1', qos: 2 }]);
    expect(changes(late, { policy: { maxQos: 1 } })).toEqual([['a 2', 'a 1']]);
  });

  test('a policy that does not come into play changes nothing', () => {
    expect(changes(overlap, { policy: { queueQos0: true } })).toEqual([]);
  });
});

describe('bridge lines that could not be read', () => {
  const conf = 'topic "Back Door/#" out';
  const unread = { conf: { text: conf, reason: '' } };
  const bridged = scenario([], { bridge: { conf: '', remoteClients: [] } });

  test('are kept until the broker is one that reads them', () => {
    expect(reread(bridged, unread).unread).toMatchObject({ conf: { text: conf, line: 1 } });
    expect(reread(withProfile(bridged, 'mosquitto-2.1'), unread)).toMatchObject({
      scenario: { bridge: { conf } },
      unread: undefined,
    });
  });

  test('go when the second broker is removed', () => expect(reread(scenario([]), unread).unread).toBeUndefined());
});
