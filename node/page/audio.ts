// Sound that nobody hears: pages may make, load and play it, and get silence back.
import { define } from './internals.js';
import { fire, type Services } from './services.js';

const SAMPLE_RATE = 44100;
const PARAMETER =
  /^(gain|frequency|detune|Q|pan|delayTime|playbackRate|offset|threshold|knee|ratio|attack|release|(position|orientation|forward|up)[XYZ])$/;
const METHOD = /^(connect|disconnect|start|stop|set[A-Z]|get[A-Z]|cancel[A-Z]|\w+AtTime$|(add|remove)EventListener)/;

// prettier-ignore
const NODES = [
  'Analyser', 'BiquadFilter', 'ChannelMerger', 'ChannelSplitter', 'ConstantSource', 'Convolver', 'Delay',
  'DynamicsCompressor', 'Gain', 'IIRFilter', 'MediaElementSource', 'MediaStreamSource', 'MediaStreamDestination',
  'Oscillator', 'Panner', 'PeriodicWave', 'ScriptProcessor', 'StereoPanner', 'WaveShaper', 'BufferSource',
];

/** Has each parameter and method that is asked for. A method returns its argument if that is a node, for chains. */
function silent<Target extends object>(target: Target): Target {
  return new Proxy(target, {
    get(members, name, self: object) {
      if (typeof name === 'string' && !(name in members)) {
        const method = (other: unknown): unknown => (other instanceof AudioNode ? other : self);
        if (PARAMETER.test(name)) Reflect.set(members, name, new AudioParam());
        else if (METHOD.test(name)) return method;
      }
      return Reflect.get(members, name, self) as unknown;
    },
  });
}

class AudioParam {
  value = 0;

  constructor() {
    return silent(this);
  }
}

class AudioNode {
  fftSize = 2048;
  readonly port = { postMessage() {} };
  readonly parameters = { get: () => new AudioParam() };

  constructor(readonly context?: object) {
    return silent(this);
  }

  get frequencyBinCount(): number {
    return this.fftSize / 2;
  }

  connect(other: unknown): unknown {
    return other;
  }

  disconnect(): void {}

  getByteTimeDomainData(samples: Uint8Array): void {
    samples.fill(128);
  }

  getFloatFrequencyData(decibels: Float32Array): void {
    decibels.fill(-Infinity);
  }
}

function createBuffer(numberOfChannels: number, length: number, sampleRate: number): object {
  const getChannelData = (): Float32Array => new Float32Array(length);
  return { numberOfChannels, length, sampleRate, duration: length / sampleRate, getChannelData, copyToChannel() {} };
}

export function installAudio(services: Services): void {
  const { window, clock } = services;
  class AudioContext extends EventTarget {
    readonly sampleRate = SAMPLE_RATE;
    readonly state = 'running';
    readonly destination = new AudioNode(this);
    readonly listener = new AudioNode(this);
    readonly audioWorklet = { addModule: () => Promise.resolve() };
    readonly createBuffer = createBuffer;

    get currentTime(): number {
      return clock.now / 1000;
    }

    decodeAudioData(_bytes: ArrayBuffer, done?: (buffer: object) => void): Promise<object> {
      const buffer = createBuffer(2, SAMPLE_RATE, SAMPLE_RATE);
      if (done) clock.post(() => done(buffer));
      return Promise.resolve(buffer);
    }

    async resume(): Promise<void> {}
    async suspend(): Promise<void> {}
    async close(): Promise<void> {}
  }
  for (const name of NODES) {
    define(window, { [`${name}Node`]: AudioNode });
    define(AudioContext.prototype, {
      [`create${name}`]() {
        return new AudioNode(this);
      },
    });
  }
  define(window, { AudioContext, webkitAudioContext: AudioContext, OfflineAudioContext: AudioContext, AudioParam });
  define(window, { AudioNode, AudioWorkletNode: AudioNode, AudioBufferSourceNode: AudioNode });

  // A page may wait for its sounds before it starts.
  const load = (media: HTMLMediaElement): void =>
    clock.post(() =>
      ['loadedmetadata', 'loadeddata', 'canplay', 'canplaythrough'].forEach((type) => fire(services, media, type)),
    );
  const { Audio } = window;
  define(window, {
    Audio: new Proxy(Audio, {
      construct(_, values: [string?]) {
        const audio = new Audio(...values);
        load(audio);
        return audio;
      },
    }),
  });
  define(window.HTMLMediaElement.prototype, {
    load() {
      load(this);
    },
    async play() {},
    pause() {},
    canPlayType: () => 'maybe',
    readyState: 4, // HAVE_ENOUGH_DATA
  });
}
