// How many pixels the canvas has. A dense screen has more than the game can fill sixty times a second, above all
// without a GPU, so there is a bound, which comes down if frames take too long.

const MOST_WITH_GPU = 2560 * 1440;
const MOST_IN_SOFTWARE = 1600 * 900;
const FEWEST = 640 * 480;
const STEP = 0.7;
const SAMPLE_FRAMES = 90;
const SLOW_MILLISECONDS = 12; // of the game's own work; the browser needs the rest of a frame

/** Whether WebGL is there. An emulation of it is slower than the game's own drawing. */
export function hasGpu() {
    const gl = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
    const name = gl?.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
    gl?.getExtension('WEBGL_lose_context')?.loseContext();
    return Boolean(gl) && !/SwiftShader|llvmpipe|softpipe|Basic Render/i.test(name);
}

export class Resolution {
    #canvas;
    #most;
    #fixed;
    /** @type {number[]} */ #times = [];

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {boolean} gpu
     * @param {boolean} full whether to use every pixel of the screen, however slow that is
     */
    constructor(canvas, gpu, full) {
        this.#canvas = canvas;
        this.#most = full ? Infinity : gpu ? MOST_WITH_GPU : MOST_IN_SOFTWARE;
        this.#fixed = full;
        // SDL listens only to the window, which a phone may resize before its safe areas have moved.
        new ResizeObserver(() => dispatchEvent(new Event('resize'))).observe(canvas);
    }

    /** Pixels of the canvas for each of CSS. It is exact as a float, which is how SDL keeps it. */
    ratio() {
        const bound = Math.sqrt(this.#most / Math.max(1, this.#canvas.clientWidth * this.#canvas.clientHeight));
        return Math.fround(Math.min(devicePixelRatio, Math.ceil(bound * 32) / 32));
    }

    /** @param {number} milliseconds that a frame took */
    noteFrame(milliseconds) {
        if (this.#fixed || this.#times.push(milliseconds) < SAMPLE_FRAMES) {
            return;
        }
        const median = this.#times.sort((a, b) => a - b)[SAMPLE_FRAMES / 2];
        const pixels = this.#canvas.width * this.#canvas.height;
        this.#times = [];
        if (median > SLOW_MILLISECONDS && this.#most > FEWEST && pixels > FEWEST) {
            this.#most = Math.max(FEWEST, Math.min(pixels, this.#most) * STEP);
            dispatchEvent(new Event('resize'));
        }
    }
}
