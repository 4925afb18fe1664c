/** All sound is synthesised: knocks from simulated impacts, and a few cues. */

import { settings } from "./settings";

/** A knock is a burst of noise around `pitch`, and a `body` tone, that die away in `decay` s. */
interface Timbre {
  pitch: number;
  body: number;
  decay: number;
  volume: number;
}

const TIMBRES = {
  die: { pitch: 3100, body: 1250, decay: 0.035, volume: 0.7 },
  puck: { pitch: 2200, body: 760, decay: 0.05, volume: 0.9 },
  area: { pitch: 1300, body: 330, decay: 0.06, volume: 0.7 },
  table: { pitch: 1500, body: 240, decay: 0.06, volume: 0.8 },
  wall: { pitch: 1700, body: 420, decay: 0.07, volume: 0.8 },
  foam: { pitch: 320, body: 105, decay: 0.09, volume: 1 },
  lid: { pitch: 2400, body: 520, decay: 0.11, volume: 0.9 },
} satisfies Record<string, Timbre>;

/** Each is a run of notes, in semitones above middle C. */
const CUES = {
  turn: [12, 19],
  score: [12, 16],
  combo: [12, 16, 19],
  triple: [12, 16, 19, 24],
  loss: [3, -2],
  win: [7, 12, 16, 19, 24],
  lose: [7, 3, 0, -5],
};
const CLOSEST_KNOCKS = 0.012;

let context: AudioContext | undefined;
let noise: AudioBuffer;
let output: AudioNode;
let last = { at: -1, strength: 0 };

/** `against` is an impact's, or the surface of a throw. Of knocks that coincide, the loudest counts. */
export function playKnock(against: keyof typeof TIMBRES, strength = 0.7, delay = 0): void {
  const audio = ready();
  if (!audio) return;
  const at = audio.currentTime + delay;
  if (Math.abs(at - last.at) < CLOSEST_KNOCKS && strength <= last.strength) return;
  last = { at, strength };
  strike(audio, TIMBRES[against], strength, at);
}

export function playShatter(): void {
  for (let chip = 0; chip < 7; chip++) {
    playKnock(chip ? "die" : "wall", 1 - chip / 8, chip * 0.03 + Math.random() * 0.015);
  }
}

export function playCue(cue: keyof typeof CUES): void {
  const audio = ready();
  if (!audio) return;
  CUES[cue].forEach((semitones, index) => {
    const note = new OscillatorNode(audio, {
      type: "triangle",
      frequency: 261.6 * 2 ** (semitones / 12),
    });
    sound(audio, note, note, 0.12, audio.currentTime + index * 0.085, 0.5);
  });
}

function strike(audio: AudioContext, timbre: Timbre, force: number, at: number): void {
  const detune = 0.9 + Math.random() * 0.2;
  const volume = timbre.volume * (0.08 + 0.92 * force);
  const burst = new AudioBufferSourceNode(audio, { buffer: noise });
  const band = new BiquadFilterNode(audio, { type: "bandpass", frequency: timbre.pitch * detune });
  sound(audio, burst, burst.connect(band), volume, at, timbre.decay);
  const tone = new OscillatorNode(audio, { frequency: timbre.body * detune });
  sound(audio, tone, tone, volume * 0.45, at, timbre.decay * 1.4);
}

function sound(
  audio: AudioContext,
  source: AudioScheduledSourceNode,
  from: AudioNode,
  volume: number,
  at: number,
  decay: number,
): void {
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(volume, at).exponentialRampToValueAtTime(0.001, at + decay);
  from.connect(envelope).connect(output);
  source.start(at);
  source.stop(at + decay);
}

function ready(): AudioContext | undefined {
  return settings.value.sound && context?.state === "running" ? context : undefined;
}

/** Browsers allow sound only from a press onwards. */
function wake(): void {
  if (!settings.value.sound || !window.AudioContext) return;
  if (!context) {
    context = new AudioContext();
    noise = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
    output = new DynamicsCompressorNode(context);
    output.connect(context.destination);
  }
  if (context.state !== "running") context.resume().catch(() => {});
}

for (const press of ["pointerup", "keydown"]) addEventListener(press, wake, { capture: true });
settings.listen(({ sound }) => sound || context?.suspend());
