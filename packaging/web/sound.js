// The game mixes short buffers, which are set to start exactly one after another. The browser plays
// them on its own thread, so the page need only keep ahead of it.
const SOUND_FRAMES = 1024; // in a buffer
const LEAST_LEAD = 0.08, MOST_LEAD = 1; // seconds

class GameSound {
  context = null;
  dropouts = 0;

  constructor() {
    const follow = () => this.context?.[document.hidden ? "suspend" : "resume"]().catch(() => {});
    onGesture(follow);
    document.addEventListener("visibilitychange", follow);
    setInterval(() => this.queue(0), 10);
  }

  start(rate, mix) {
    this.context = new AudioContext({sampleRate: rate});
    this.mix = mix;
    this.next = this.lastQueued = this.longestGap = 0;
  }

  stop() {
    this.context?.close();
    this.context = null;
  }

  isRunning() {
    return this.context?.state == "running";
  }

  // The lead follows the longest recent pause between two calls, so a slow game has more delay
  // rather than gaps.
  queue(seconds) {
    if (!this.isRunning())
      return;
    const rate = this.context.sampleRate, now = this.context.currentTime;
    const gap = this.lastQueued ? now - this.lastQueued : 0;
    this.longestGap = Math.max(gap, this.longestGap * Math.exp(-gap / 4));
    this.lastQueued = now;
    if (this.next < now * rate) {
      this.dropouts += this.next > 0;
      this.next = Math.ceil((now + 0.02) * rate);
    }
    const lead = Math.min(Math.max(LEAST_LEAD, 2.5 * this.longestGap) + seconds, MOST_LEAD);
    for (; this.next < (now + lead) * rate; this.next += SOUND_FRAMES)
      this.play(this.mix(SOUND_FRAMES), this.next / rate);
  }

  play(samples, time) {
    const buffer = this.context.createBuffer(2, SOUND_FRAMES, this.context.sampleRate);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let i = 0; i < SOUND_FRAMES; i++)
        channel[i] = samples[2 * i + side] / 32768;
    }
    const source = new AudioBufferSourceNode(this.context, {buffer});
    source.connect(this.context.destination);
    source.start(time);
  }

  async decode(bytes, rate) {
    this.decoded = await new OfflineAudioContext(2, 1, rate).decodeAudioData(bytes.buffer).catch(() => null);
    return this.decoded?.length ?? 0;
  }

  takeDecoded(samples) {
    for (const side of samples ? [0, 1] : []) {
      const channel = this.decoded.getChannelData(Math.min(side, this.decoded.numberOfChannels - 1));
      for (let i = 0; i < channel.length; i++)
        samples[2 * i + side] = Math.max(-32768, Math.min(Math.round(channel[i] * 32768), 32767));
    }
    this.decoded = null;
  }
}
