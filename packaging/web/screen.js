// The canvas: the display's refresh, WebGL's health, the CPU renderer's pixels, and full screen.
class GameScreen {
  canvas = element("canvas");
  period = 1000 / 60; // between refreshes, in milliseconds
  lastRefresh = 0;
  glWasLost = false;
  glIsBack = false;
  wantsFullscreen = false;

  constructor() {
    // Unless it is prevented, a loss is for good.
    this.canvas.addEventListener("webglcontextlost", event => {
      event.preventDefault();
      [this.glWasLost, this.glIsBack] = [true, false];
    });
    this.canvas.addEventListener("webglcontextrestored", () => this.glIsBack = true);
    this.canvas.addEventListener("contextmenu", event => event.preventDefault());
    onGesture(() => this.wantsFullscreen && this.setFullscreen(true));
    this.followDensity();
  }

  // SDL sizes the canvas at a resize, but moving to another display need not cause one.
  followDensity() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
      dispatchEvent(new UIEvent("resize"));
      this.followDensity();
    }, {once: true});
  }

  async waitForFrame(seconds) {
    const due = performance.now() + seconds * 1000;
    do {
      const time = await new Promise(requestAnimationFrame), gap = time - this.lastRefresh;
      // Frames that were missed say nothing of the display, so the estimate rises only slowly.
      if (gap > 2)
        this.period = gap < this.period ? (this.period + gap) / 2 : Math.min(this.period * 1.002, gap);
      this.lastRefresh = time;
    } while (this.lastRefresh + this.period / 2 < due);
  }

  // A canvas keeps the first kind of context that it is asked for, so another one is asked.
  hasGpu() {
    const gl = document.createElement("canvas").getContext("webgl2", {failIfMajorPerformanceCaveat: true});
    const details = gl?.getExtension("WEBGL_debug_renderer_info");
    const name = gl?.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
    gl?.getExtension("WEBGL_lose_context")?.loseContext();
    return Boolean(gl) && !/llvmpipe|softpipe|SwiftShader|Software|Basic Render/.test(name);
  }

  async waitForGl() {
    for (let waited = 0; !this.glIsBack && waited < 5; waited += 0.05)
      await this.waitForFrame(0.05);
    this.glWasLost = false;
  }

  show(bytes, left, top, width, height) {
    const pixels = element("pixels"), place = [left, top, width, height].join();
    pixels.hidden = !bytes;
    if (!bytes)
      return;
    if (pixels.width != this.canvas.width || pixels.height != this.canvas.height || place != this.place)
      [pixels.width, pixels.height, this.place] = [this.canvas.width, this.canvas.height, place]; // clears it
    pixels.getContext("2d", {alpha: false}).putImageData(new ImageData(bytes, width, height), left, top);
  }

  setIcon(argb, width) {
    const rgba = argb.map(color => color & 0xFF00FF00 | color >> 16 & 0xFF | (color & 0xFF) << 16);
    const image = new ImageData(new Uint8ClampedArray(rgba.buffer), width);
    const canvas = Object.assign(document.createElement("canvas"), {width, height: image.height});
    canvas.getContext("2d").putImageData(image, 0, 0);
    element("icon").href = canvas.toDataURL();
  }

  isFullscreen() {
    return Boolean(document.fullscreenElement);
  }

  setFullscreen(on) {
    const mayAsk = navigator.userActivation?.isActive ?? true;
    this.wantsFullscreen = on && !mayAsk;
    if (on && mayAsk)
      document.documentElement.requestFullscreen?.().catch(() => {});
    else if (!on && this.isFullscreen())
      document.exitFullscreen();
  }
}
