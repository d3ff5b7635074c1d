import type { Command } from '../commands.ts';

export const commands: Command[] = [
  {
    note: 'In the first terminal, ring the bell before anyone has subscribed. `-t` gives the topic name, and `-m` gives the payload. There is no error.',
    run: "mosquitto_pub -t 'home/door' -m courier",
  },
  {
    note: 'In the second terminal, subscribe as the chime. This command keeps running. It never prints `courier`, but it will print the next message.',
    run: "mosquitto_sub -t 'home/door'",
    keepsRunning: true,
    prints: ['neighbour'],
  },
  {
    note: 'In the third terminal, subscribe as the lamp, with the same filter.',
    run: "mosquitto_sub -t 'home/door'",
    keepsRunning: true,
    prints: ['neighbour'],
  },
  {
    note: 'In the first terminal, ring again. Both subscribers print the message. When you have finished, stop them with Ctrl-C.',
    run: "mosquitto_pub -t 'home/door' -m neighbour",
  },
];
