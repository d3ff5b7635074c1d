import { connect, listener, publish, subscribe } from '../../engine/model/steps.ts';
import { type Preset, scenario } from './preset.ts';

const FAN_OUT: Preset = {
  id: 'fan-out',
  title: 'One reading, three copies',
  watch:
    'A living-room sensor publishes 22.4 C once. Three topic filters match. The fan’s filter does not, because its second level is different.',
  next: 'Edit the fan’s filter until it gets the reading too.',
  scenario: scenario([
    listener('thermostat', 'home/living-room/temp', { qos: 1 }),
    listener('dashboard', 'home/+/temp'),
    listener('logger', 'home/#', { qos: 1 }),
    listener('fan', 'home/kitchen/temp'),
    connect('sensor'),
    publish('sensor', 'home/living-room/temp', '22.4 C', { qos: 1 }),
  ]),
};

export const TOPIC_PRESETS: readonly Preset[] = [
  FAN_OUT,
  {
    id: 'wildcards',
    title: 'What + and # match',
    watch:
      '`farm/+` matches only the topic name that has exactly two levels. `farm/#` matches all three names, even `farm` alone.',
    next: 'Publish to `farm/`, with a slash at the end. Its second level is empty, but it still counts as a level.',
    scenario: scenario([
      listener('one-level', 'farm/+'),
      listener('whole-tree', 'farm/#'),
      connect('gateway'),
      publish('gateway', 'farm/barn', 'open'),
      publish('gateway', 'farm/barn/hay', 'dry'),
      publish('gateway', 'farm', 'awake'),
    ]),
  },
  {
    id: 'invalid-name',
    title: 'A wildcard in a topic name',
    watch:
      'The switch publishes to `lights/+/set` to reach both lamps. Neither lamp receives the message, and the broker disconnects the switch.',
    next: 'Make both lamps also subscribe to `lights/all/set`, and publish to that topic.',
    scenario: scenario([
      listener('hall-lamp', 'lights/hall/set'),
      listener('porch-lamp', 'lights/porch/set'),
      connect('switch'),
      publish('switch', 'lights/+/set', 'ON'),
    ]),
  },
  {
    id: 'invalid-filter',
    title: 'An invalid topic filter',
    watch:
      '`#` must be the last level. The pager subscribes to `plant/#/alarm`, so the broker disconnects it. The pager loses its valid subscription too.',
    next: 'Edit the invalid step and accept the suggested filter.',
    scenario: scenario([
      listener('pager', 'plant/boiler/alarm'),
      subscribe('pager', 'plant/#/alarm'),
      listener('siren', 'plant/+/alarm'),
      connect('boiler'),
      publish('boiler', 'plant/boiler/alarm', 'too hot'),
    ]),
  },
  {
    id: 'sys',
    title: '# does not match $SYS topics',
    watch:
      'The broker reports its uptime. Only `$SYS/#` matches it. A filter that starts with a wildcard does not match topic names that start with `$`.',
    next: 'Give the client `catch-all` a second subscription, so that it receives both messages.',
    scenario: scenario([
      listener('catch-all', '#'),
      listener('plus-first', '+/broker/uptime'),
      listener('monitor', '$SYS/#'),
      { op: 'broker-publish', topic: '$SYS/broker/uptime', payload: '86400 seconds' },
      connect('door'),
      publish('door', 'office/door', 'shut'),
    ]),
  },
  {
    id: 'denied',
    title: 'Subscribed, but not allowed',
    watch:
      'The broker accepts the guest’s subscription to `office/#`. But an access rule blocks the message about the safe, and the guest is not told.',
    next: 'Ask why the guest did not get the message. Then remove the access rule under “Version and broker”.',
    scenario: scenario(
      [
        listener('guest', 'office/#'),
        listener('guard', 'office/#'),
        connect('hub'),
        publish('hub', 'office/lobby', 'busy'),
        publish('hub', 'office/safe', 'open'),
      ],
      { access: [{ client: 'guest', deny: 'read', filter: 'office/safe' }] },
    ),
  },
];
