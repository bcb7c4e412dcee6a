import { expect, test } from 'vitest';
import { zoneOffset } from '../src/lib/backend/device/zones';
import { dialable, mailLink, textLink } from '../src/screens/club/messages/links';
import { centsIn, countIn } from '../src/lib/typed';

test('the browser gives a zone’s offset on each side of a change of clocks', () => {
  const hours = (zone: string, utc: string) => zoneOffset(zone, Date.parse(utc)) / 3600;
  expect(hours('America/Chicago', '2027-03-14T07:59:59.500Z')).toBe(-6);
  expect(hours('America/Chicago', '2027-03-14T08:00Z')).toBe(-5);
  expect(hours('America/Chicago', '2027-01-01T06:00Z')).toBe(-6);
  expect(hours('Asia/Kolkata', '1970-01-01T00:00Z')).toBe(5.5);
  expect(hours('Mars/Olympus', '2027-01-01T00:00Z')).toBeNaN();
});

test('amounts are read as people type them, and nothing else is', () => {
  const amounts = ['5', ' $7.5', '1,200.05', '.99', '', '7,50', '-5', '1.234', 'five'];
  const none = Array(4).fill(undefined);
  expect(amounts.map(centsIn)).toEqual([500, 750, 120005, 99, 0, ...none]);
  expect([' 7', '', '1.5', '-1'].map(countIn)).toEqual([7, 0, undefined, undefined]);
});

test('a text goes to her first number', () => {
  const typed = [
    '(555) 201-0101 x12',
    'cell 1-555-201-0101, home 555.201.0199',
    '+44 20 7946 0000',
  ];
  expect(typed.map(dialable)).toEqual(['5552010101', '15552010101', '+442079460000']);
  expect(dialable('ask Bea')).toBeUndefined();
});

test('names and words stay text in a link', () => {
  expect(textLink(['1', '2'], 'a&b', true)).toBe('sms:/open?addresses=1,2&body=a%26b');
  expect(textLink(['1', '2'], 'a#b', false)).toBe('sms:1,2?body=a%23b');
  expect(mailLink(['a?cc=x@example.org'], 'Hi', 'a\nb')).toBe(
    'mailto:a%3Fcc%3Dx@example.org?subject=Hi&body=a%0D%0Ab',
  );
});
