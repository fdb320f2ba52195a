const MIDDLE_C = 261.63;
/** A running context keeps the audio hardware awake, so it rests between bursts of play. */
const REST_AFTER_MS = 4000;
/** A context whose clock has not moved this long after it was woken is not going to play. */
const STALLED_AFTER_MS = 1500;

/** Semitones from middle C, then start and length in seconds. */
type Note = [pitch: number, start: number, length: number, shape?: OscillatorType];

const chime = (pitch: number, start = 0): Note[] => [
  [pitch, start, 0.35],
  [pitch + 12, start, 0.14],
];

export const SOUNDS = {
  /** One step higher for each level of the chain. */
  take: (level: number): Note[] => chime([12, 16, 19, 24][level]),
  flip: (): Note[] => [
    [2, 0, 0.05, 'triangle'],
    [-3, 0.04, 0.07, 'triangle'],
  ],
  refusal: (): Note[] => [
    [-11, 0, 0.09, 'triangle'],
    [-13, 0.1, 0.14, 'triangle'],
  ],
  clear: (): Note[] => [12, 16, 19, 24, 19, 24, 28].flatMap((pitch, at) => chime(pitch, at * 0.11)),
};

export class Speaker {
  #context?: AudioContext;
  #restTimer?: number;
  /** When the context was first woken with its clock at this reading. */
  #woken?: { at: number; clock: number };

  /** Call from a gesture: browsers let sound start only then. */
  unlock(): void {
    try {
      if (this.#isLost) this.close();
      this.#context ??= new AudioContext();
      this.#wake(this.#context);
    } catch {
      // With no audio support, the game is silent.
    }
  }

  play(notes: Note[]): void {
    const context = this.#context;
    if (!context) return;
    this.#wake(context);
    for (const [pitch, start, length, shape = 'sine'] of notes) {
      const at = context.currentTime + start;
      const oscillator = context.createOscillator();
      const volume = context.createGain();
      oscillator.type = shape;
      oscillator.frequency.value = MIDDLE_C * 2 ** (pitch / 12);
      volume.gain.setValueAtTime(0, at);
      volume.gain.linearRampToValueAtTime(0.12, at + 0.005);
      volume.gain.exponentialRampToValueAtTime(0.001, at + length);
      oscillator.connect(volume).connect(context.destination);
      oscillator.start(at);
      oscillator.stop(at + length);
    }
  }

  close(): void {
    clearTimeout(this.#restTimer);
    this.#context?.close().catch(ignore);
    this.#context = this.#woken = undefined;
  }

  /**
   * After a call or the lock screen, iOS can leave a context interrupted for good, or say that it
   * runs while its clock stands still. Only a new one plays again.
   */
  get #isLost(): boolean {
    if (!this.#context || !this.#woken) return false;
    const { state, currentTime } = this.#context;
    const { at, clock } = this.#woken;
    if (state === 'interrupted' || state === 'closed') return true;
    return currentTime === clock && performance.now() - at > STALLED_AFTER_MS;
  }

  #wake(context: AudioContext): void {
    const clock = context.currentTime;
    if (clock !== this.#woken?.clock) this.#woken = { at: performance.now(), clock };
    if (context.state !== 'running') context.resume().catch(ignore);
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => void context.suspend().catch(ignore), REST_AFTER_MS);
  }
}

/** A sound that cannot be played is not worth an error on the host's page. */
function ignore(): void {}
