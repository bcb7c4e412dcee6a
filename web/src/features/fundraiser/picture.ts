/** As a data URL. The party refuses any longer. */
const LONGEST = 60_000;
const LARGEST_FILE = 30e6;
const SIDES = [640, 480, 320, 200, 120];

/** A picture drawn afresh at a size that a party takes, which also leaves out where it was taken. */
export async function shrunk(file: File): Promise<string | undefined> {
  if (file.size > LARGEST_FILE) return undefined;
  const image = await createImageBitmap(file).catch(() => undefined);
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d');
  if (!image || !pen) return undefined;
  for (const side of SIDES) {
    const scale = Math.min(1, side / Math.max(image.width, image.height));
    canvas.width = Math.ceil(image.width * scale);
    canvas.height = Math.ceil(image.height * scale);
    pen.fillStyle = '#fff';
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    const urls = [canvas.toDataURL('image/png'), canvas.toDataURL('image/jpeg', 0.8)];
    const fitting = urls.find(({ length }) => length <= LONGEST);
    if (fitting) return fitting;
  }
  return undefined;
}
