/** The first number in what she typed, with nothing but its digits and any plus. */
export function dialable(phone = ''): string | undefined {
  const [number] =
    /\+\d[\d\s().-]{6,}\d|(?:1\D{0,2})?\d{3}\D{0,3}\d{3}\D?\d{4}|\d[\d\s-]{5,}\d/.exec(phone) ?? [];
  return number?.replace(/[^\d+]/g, '');
}

/** A text to several people takes a form of its own on Apple's devices. */
export function textLink(numbers: string[], body: string, isApple: boolean): string {
  const words = `body=${encodeURIComponent(body)}`;
  if (!isApple) return `sms:${numbers.join()}?${words}`;
  return numbers.length > 1
    ? `sms:/open?addresses=${numbers.join()}&${words}`
    : `sms:${numbers.join()}&${words}`;
}

export function mailLink(addresses: string[], subject: string, body: string): string {
  const to = addresses.map((address) => encodeURIComponent(address).replace('%40', '@')).join();
  const lines = encodeURIComponent(body.replaceAll('\n', '\r\n'));
  return `mailto:${to}?subject=${encodeURIComponent(subject)}&body=${lines}`;
}
