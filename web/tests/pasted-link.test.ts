import { expect, test } from 'vitest';
import { placeIn } from '../src/screens/install/link';

test.each([
  ['https://bunco.test/party/ab#secret', '/party/ab#secret'],
  ['Come play! Join here:https://bunco.test/ABCDE. See you at 7', '/ABCDE'],
  ['(Bunco.test/ABCDE)', '/ABCDE'],
  ['bunco.test', '/'],
  ['https://bunco.test//other.test', '/other.test'],
  ['https://bunco.test.other.test/ABCDE', undefined],
  ['https://other.test/bunco.test/', undefined],
  ['', undefined],
])('on a server, %j opens %s', (text, place) => {
  expect(placeIn(text, new URL('https://bunco.test/'), true)).toBe(place);
});

test.each([
  ['https://files.test/bunco/#/party/ab#secret', '/party/ab#secret'],
  ['https://files.test/bunco/index.html#/print?copies=2', '/print?copies=2'],
  ['https://files.test/bunco', '/'],
  ['https://files.test/bunco-two/#/host', undefined],
])('on the site, %j opens %s', (text, place) => {
  expect(placeIn(text, new URL('https://files.test/bunco/'), false)).toBe(place);
});
