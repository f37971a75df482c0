// Sound travels as mono 32-bit samples: see app/model/sound.hpp.
import type { Bytes } from '../bytes.ts';
import type { Service } from './service.ts';

interface Wanted {
  rate: number;
  seconds: number;
}

async function decode(file: ArrayBuffer, { rate, seconds }: Wanted): Promise<Bytes> {
  const sound = await new OfflineAudioContext(1, 1, rate).decodeAudioData(file);
  const mono = new Float32Array(Math.min(sound.length, Math.round(seconds * rate)));
  for (let channel = 0; channel < sound.numberOfChannels; channel++) {
    const samples = sound.getChannelData(channel);
    mono.set(mono.map((sum, index) => sum + (samples[index] ?? 0) / sound.numberOfChannels));
  }
  return new Uint8Array(mono.buffer);
}

const decodeSound: Service<Wanted> = async ({ data, bytes, reply }) => {
  reply({}, await decode(bytes.slice().buffer, data));
};

let speakers: AudioContext | undefined;

/** Replies when the sound has ended. */
const playSound: Service<{ rate: number }> = async ({ data, bytes, reply, signal }) => {
  speakers ??= new AudioContext();
  const samples = new Float32Array(bytes.slice().buffer);
  const buffer = speakers.createBuffer(1, samples.length, data.rate);
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(speakers, { buffer });
  source.connect(speakers.destination);
  source.onended = (): void => {
    reply({});
  };
  source.start();
  signal.addEventListener('abort', () => {
    source.stop();
  });
  await speakers.resume();
};

/** Replies once the microphone is listening, and again with the samples. */
const recordSound: Service<Wanted> = async ({ data, reply, signal }) => {
  const microphone = await navigator.mediaDevices.getUserMedia({ audio: true });
  try {
    signal.throwIfAborted();
    const recorder = new MediaRecorder(microphone);
    const recording = new Promise<BlobEvent>((resolve) => (recorder.ondataavailable = resolve));
    const stop = recorder.stop.bind(recorder);
    signal.addEventListener('abort', stop);
    setTimeout(stop, data.seconds * 1000);
    recorder.start();
    reply({ listening: true });
    reply({}, await decode(await (await recording).data.arrayBuffer(), data));
  } finally {
    for (const track of microphone.getTracks()) track.stop();
  }
};

export const soundServices = { decodeSound, playSound, recordSound };
