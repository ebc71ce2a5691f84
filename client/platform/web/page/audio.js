// Plays the game's samples through Web Audio. A browser keeps that silent until the first touch or key.

class Voice {
    #context;
    #gain;
    #panner;
    /** @type {AudioBufferSourceNode | null} */
    #source = null;
    #volume = 1;
    #pitch = 1;

    /**
     * @param {AudioContext} context
     * @param {AudioNode} output
     */
    constructor(context, output) {
        this.#context = context;
        this.#gain = context.createGain();
        this.#panner = context.createStereoPanner();
        this.#gain.connect(this.#panner).connect(output);
    }

    /**
     * @param {AudioBuffer} buffer
     * @param {number} pan
     * @param {boolean} loops
     */
    play(buffer, pan, loops) {
        // Sounds from while it is silent would all come at once afterwards.
        if (this.#context.state !== "running" && !loops) {
            return;
        }
        this.#source?.stop();
        const source = new AudioBufferSourceNode(this.#context, { buffer, loop: loops, playbackRate: this.#pitch });
        source.addEventListener("ended", () => {
            if (this.#source === source) {
                this.#source = null;
            }
        });
        this.#panner.pan.value = Math.max(-1, Math.min(pan, 1));
        source.connect(this.#gain);
        source.start();
        this.#source = source;
    }

    /**
     * @param {number} volume
     * @param {number} pitch
     */
    set(volume, pitch) {
        if (volume !== this.#volume) {
            this.#gain.gain.value = this.#volume = volume;
        }
        if (pitch !== this.#pitch && this.#source) {
            this.#source.playbackRate.value = pitch;
        }
        this.#pitch = pitch;
    }

    release() {
        this.#source?.stop();
        this.#panner.disconnect();
    }

    loudness() {
        return this.#source ? this.#volume : -1;
    }
}

export class AudioOutput {
    #context = new AudioContext();
    #master = this.#context.createGain();
    #volume = 1;

    constructor() {
        this.#master.connect(this.#context.destination);
        for (const gesture of ["pointerup", "touchend", "keydown"]) {
            addEventListener(gesture, () => this.#context.resume(), { capture: true });
        }
        // A hidden tab gets no frames, so nothing would end the sound of rolling.
        document.addEventListener("visibilitychange", () => (document.hidden ? this.#context.suspend() : this.#context.resume()));
    }

    /**
     * @param {Int16Array} samples
     * @param {number} sampleRate
     */
    makeBuffer(samples, sampleRate) {
        const buffer = new AudioBuffer({ length: samples.length, sampleRate });
        const channel = buffer.getChannelData(0);
        samples.forEach((sample, index) => (channel[index] = sample / 32768));
        return buffer;
    }

    makeVoice() {
        return new Voice(this.#context, this.#master);
    }

    /** @param {number} volume */
    setVolume(volume) {
        if (volume !== this.#volume) {
            this.#master.gain.value = this.#volume = volume;
        }
    }
}
