export interface Activity {
  minutes: number;
  /** Backticks mark code. */
  text: string;
  /** A lesson's slug. Its scene is at the top of its page. */
  lesson?: string;
  /** The ids of exercises and challenges. */
  exercises?: string[];
}

export interface Plan {
  id: string;
  title: string;
  goal: string;
  activities: Activity[];
}

const handIn = (minutes: number, question: string): Activity => ({
  minutes,
  text: `Learners type their name at the foot of the Learn page, press “Download progress”, and give you the file. Last question: ${question}`,
});

export const PLANS: Plan[] = [
  {
    id: 'short-class',
    title: 'A 45-minute class',
    goal: 'At the end, learners can say who receives a message, and write a topic filter. They need no earlier knowledge of MQTT.',
    activities: [
      {
        minutes: 8,
        lesson: 'publish-subscribe',
        text: 'Show the doorbell scene on the projector. Make the phone miss a ring, and ask whether the ring will reach it later. It will not. Then everyone answers one prediction.',
        exercises: ['publish-subscribe/who-gets-it'],
      },
      {
        minutes: 8,
        lesson: 'names-and-filters',
        text: 'Learners do the three tasks of the scene. Ask what was different about the garage and the porch: a capital letter, and a slash at the start.',
        exercises: ['names-and-filters/which-arrive'],
      },
      {
        minutes: 13,
        lesson: 'wildcards',
        text: 'Learners try `+` and `#` in the scene, and then do three exercises. Before the last one, let the class vote: does `home/#` match `home`? It does.',
        exercises: ['wildcards/one-level', 'wildcards/every-room', 'wildcards/who-hears-the-hub'],
      },
      {
        minutes: 11,
        text: 'In pairs, learners repair a broken system. Ask each pair to name the cause before they change anything. The second challenge is for those who finish early.',
        exercises: ['challenges/blank-tiles', 'challenges/lamp-number-two'],
      },
      handIn(5, 'why does a misspelt filter give no error? It is still a valid filter, and nothing matches it.'),
    ],
  },
  {
    id: 'long-class',
    title: 'A two-hour class',
    goal: 'At the end, learners can also choose a QoS, and say what happens to messages while a device is offline.',
    activities: [
      {
        minutes: 12,
        lesson: 'publish-subscribe',
        text: 'Show the doorbell scene, and ring with nobody listening. Ask where the message went: the broker dropped it.',
        exercises: ['publish-subscribe/who-gets-it', 'publish-subscribe/the-courier'],
      },
      {
        minutes: 10,
        lesson: 'names-and-filters',
        text: 'Learners do the three tasks of the scene. Teach one method: split the topic at its slashes, and compare one level at a time.',
        exercises: ['names-and-filters/which-arrive', 'names-and-filters/catch-the-pump'],
      },
      {
        minutes: 13,
        lesson: 'wildcards',
        text: 'Learners try `+` and `#` in the scene. Let the class vote: does `home/#` match `home`? It does.',
        exercises: ['wildcards/one-level', 'wildcards/every-room', 'wildcards/who-hears-the-hub'],
      },
      {
        minutes: 15,
        lesson: 'qos',
        text: 'Cut the cat feeder’s wire on the projector, and make one dinner arrive twice at QoS 1. Ask which is worse for a cat, a door lock and a thermometer: a lost message or a repeated one.',
        exercises: ['qos/three-subscribers'],
      },
      { minutes: 10, text: 'Break.' },
      {
        minutes: 14,
        lesson: 'retained',
        text: 'Learners restart the dashboard with and without a retained message. Ask how many retained messages one topic name can have: one.',
        exercises: ['retained/late-for-three', 'retained/lay-the-ghost'],
      },
      {
        minutes: 14,
        lesson: 'sessions',
        text: 'Learners make the van miss an order, and then make an order wait. Ask how this differs from a retained message: a session belongs to one client, and can hold many messages.',
        exercises: ['sessions/the-bridge', 'sessions/mend-the-chain'],
      },
      {
        minutes: 10,
        lesson: 'wills',
        text: 'Cut the sensor’s power on the projector. Ask why the will comes late: the broker notices only when it has heard nothing for one and a half times the keep alive.',
        exercises: ['wills/four-endings'],
      },
      {
        minutes: 17,
        text: 'Each pair repairs one of these two systems, and then explains the cause to a pair that had the other one.',
        exercises: ['challenges/midnight-pump', 'challenges/for-ever-offline'],
      },
      handIn(5, 'which messages would you retain? State, such as a temperature, but not commands.'),
    ],
  },
];
