import type { Repair } from '../../../engine/exercises/repair.ts';
import { setting } from '../../../engine/scenario/template.ts';

export const system: Repair = {
  kind: 'repair',
  id: 'challenges/blank-tiles',
  prompt: 'You can change the panel, which has one filter for each tile. You cannot change the fan or the thermometer.',
  hints: [
    'Press Step until the fan publishes `ON`. Compare its topic name with the fan tile’s filter. Which level is different?',
    'Compare them letter by letter. Then count the levels in the thermometer’s topic name. One of the levels is empty.',
  ],
  settings: {
    fan: { control: 'filter', group: 'Panel', label: 'Filter for the fan tile', start: 'stat/fan/power1' },
    garden: { control: 'filter', group: 'Panel', label: 'Filter for the garden tile', start: 'garden/temp' },
  },
  scenario: {
    steps: [
      { op: 'connect', client: 'fan' },
      { op: 'connect', client: 'thermometer' },
      { op: 'connect', client: 'panel' },
      { op: 'subscribe', client: 'panel', filter: setting('fan') },
      { op: 'subscribe', client: 'panel', filter: setting('garden') },
      { op: 'publish', client: 'fan', topic: 'stat/fan/POWER1', payload: 'ON' },
      { op: 'publish', client: 'fan', topic: 'stat/fan/UPTIME', payload: '41d' },
      { op: 'publish', client: 'thermometer', topic: '/garden/temp', payload: '11.5' },
      { op: 'publish', client: 'thermometer', topic: '/garden/battery', payload: '80%' },
    ],
  },
  goals: [
    {
      kind: 'receives',
      client: 'panel',
      through: setting('fan'),
      payload: 'ON',
      text: 'The fan tile shows that the fan is on.',
    },
    {
      kind: 'receives',
      client: 'panel',
      through: setting('garden'),
      payload: '11.5',
      text: 'The garden tile shows the garden temperature.',
    },
    { kind: 'only', client: 'panel', payload: ['ON', '11.5'], text: 'The tiles get no other messages.' },
  ],
  solution: { fan: 'stat/fan/POWER1', garden: '/garden/temp' },
  tempting: [
    {
      answer: { fan: '#' },
      reply:
        '`#` matches every topic name, so the tile shows the latest message from any device. Use it to find the fan’s topic name, then subscribe to only that.',
    },
    {
      answer: { garden: 'garden/#' },
      reply: 'This filter already fails at level 1. A wildcard at the end cannot change that.',
    },
    {
      answer: { fan: '/garden/temp', garden: 'stat/fan/POWER1' },
      reply: 'Both filters are spelled correctly, but each one is on the wrong tile.',
    },
  ],
};
