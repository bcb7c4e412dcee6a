export const CONTENTS = '/learn';

interface Topic {
  path: string;
  title: string;
  blurb: string;
}

const topic = (name: string, title: string, blurb: string): Topic => ({
  path: `${CONTENTS}/${name}`,
  title,
  blurb,
});

/** The learning pages, in reading order. */
export const SECTIONS: { heading: string; topics: Topic[] }[] = [
  {
    heading: 'The game',
    topics: [
      topic('how-to-play', 'How to play', 'The rules, and a roll to try'),
      topic('party', 'Bunco at a party', 'Partners, the bell and who moves where'),
      topic('first-night', 'Your first night', 'What you need, and a few tips'),
      topic('planner', 'Plan a party', 'Tables, ghosts, supplies and time'),
      topic('mistakes', 'Common mistakes', 'And how to fix them'),
      topic('variants', 'Variants', 'No two groups play alike'),
    ],
  },
  {
    heading: 'The luck',
    topics: [
      topic('strategy', 'Is there a strategy?', 'What you can and can’t change'),
      topic('odds', 'The odds', 'Figured for your own rules'),
      topic('fair-dice', 'Are the dice fair?', 'How to check ours for yourself'),
    ],
  },
  {
    heading: 'The story',
    topics: [
      topic('history', 'A short history', 'From a swindle to a night with friends'),
      topic('casino', 'The old casino game', 'Try it with play chips'),
    ],
  },
  {
    heading: 'Look it up',
    topics: [
      topic('questions', 'Common questions', 'Quick answers'),
      topic('glossary', 'Glossary', 'Ghosts, pods and Baby Buncos'),
    ],
  },
];

export function topicAfter(path: string): Topic | undefined {
  const topics = SECTIONS.flatMap((section) => section.topics);
  return topics.find((_, i) => topics[i - 1]?.path === path);
}
