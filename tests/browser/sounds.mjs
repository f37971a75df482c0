/** A mono, 16-bit WAV file of samples from -1 to 1. */
export function wavFile(samples, rate) {
  const body = Buffer.from(Int16Array.from(samples, (sample) => sample * 32767).buffer);
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const [onePcmChannel, twoBytesOf16Bits] = [0x10001, 0x100002];
  return Buffer.concat([
    Buffer.from('RIFF'),
    words(36 + body.length),
    Buffer.from('WAVEfmt '),
    words(16, onePcmChannel, rate, 2 * rate, twoBytesOf16Bits),
    Buffer.from('data'),
    words(body.length),
    body,
  ]);
}
