// Draws the game's triangles with WebGL 2. It keeps every texture's pixels and every shader's source, so that it can make them
// anew when the browser has taken the context away and given it back.

/**
 * @typedef {{width: number, height: number, pixels: Uint8Array, hasMipmaps: boolean, repeats: boolean}} Texture
 * @typedef {{source: string, palette: Float32Array}} Shader
 * @typedef {{program: WebGLProgram, view: WebGLUniformLocation | null, textureSize: WebGLUniformLocation | null}} Program
 */

const vertexBytes = 20;

const vertexSource = `#version 300 es
uniform vec4 view;
uniform vec2 texture_size;
layout(location = 0) in vec2 position;
layout(location = 1) in vec4 tint;
layout(location = 2) in vec2 uv;
out vec4 v_tint;
out vec2 v_uv;
void main() {
    gl_Position = vec4((position - view.xy) / view.zw * vec2(2.0, -2.0), 0.0, 1.0);
    v_tint = tint;
    v_uv = uv / texture_size;
}`;

const fragmentStart = `#version 300 es
precision highp float;
in vec4 v_tint;
in vec2 v_uv;
out vec4 frag_colour;
`;

/** @type {Shader} */
const plainShader = {
    source: "uniform sampler2D image; void main() { frag_colour = texture(image, v_uv) * v_tint; }",
    palette: new Float32Array(),
};

/** @type {Texture} */
const whitePixel = { width: 1, height: 1, pixels: new Uint8Array([255, 255, 255, 255]), hasMipmaps: false, repeats: false };

export class Renderer {
    #gl;
    #canvas;
    /** @type {Map<Texture, WebGLTexture>} */
    #textures = new Map();
    /** @type {Map<Shader, Program>} */
    #programs = new Map();
    #view = new Float32Array(4);
    /** @type {{texture?: Texture, program?: Program, hasView?: boolean, sizedFor?: Texture}} What WebGL has been told. Each call to it costs time. */
    #state = {};

    /**
     * @param {WebGL2RenderingContext} gl
     * @param {HTMLCanvasElement} canvas
     */
    constructor(gl, canvas) {
        this.#gl = gl;
        this.#canvas = canvas;
        // The browser gives the context back only if the event is cancelled.
        canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
        canvas.addEventListener("webglcontextrestored", () => this.#setUp());
        this.#setUp();
    }

    #setUp() {
        const gl = this.#gl;
        this.#textures.clear();
        this.#programs.clear();
        this.#state = {};
        gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
        gl.vertexAttribPointer(0, 2, gl.FLOAT, false, vertexBytes, 0);
        gl.vertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, true, vertexBytes, 8);
        gl.vertexAttribPointer(2, 2, gl.FLOAT, false, vertexBytes, 12);
        for (const attribute of [0, 1, 2]) {
            gl.enableVertexAttribArray(attribute);
        }
        gl.enable(gl.BLEND);
        gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    }

    /** Gives the canvas one pixel for each of the screen's, and returns its size. */
    fitToPage() {
        const canvas = this.#canvas;
        const width = Math.max(Math.round(canvas.clientWidth * devicePixelRatio), 1);
        const height = Math.max(Math.round(canvas.clientHeight * devicePixelRatio), 1);
        if (canvas.width !== width || canvas.height !== height) {
            canvas.width = width;
            canvas.height = height;
        }
        return { width, height, density: devicePixelRatio };
    }

    /**
     * @param {number} width
     * @param {number} height
     * @param {Uint8Array} pixels
     * @param {boolean} hasMipmaps
     * @param {boolean} repeats
     * @returns {Texture}
     */
    makeTexture(width, height, pixels, hasMipmaps, repeats) {
        return { width, height, pixels: pixels.slice(), hasMipmaps, repeats };
    }

    /**
     * @param {Texture} texture
     * @param {number} left
     * @param {number} top
     * @param {number} width
     * @param {Uint8Array} pixels
     */
    updateTexture(texture, left, top, width, pixels) {
        const gl = this.#gl;
        const height = pixels.length / 4 / width;
        for (let row = 0; row < height; ++row) {
            texture.pixels.set(pixels.subarray(4 * width * row, 4 * width * (row + 1)), 4 * (texture.width * (top + row) + left));
        }
        if (this.#textures.has(texture)) {
            this.#bind(texture);
            gl.texSubImage2D(gl.TEXTURE_2D, 0, left, top, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
        }
    }

    /** @param {Texture} texture */
    deleteTexture(texture) {
        this.#gl.deleteTexture(this.#textures.get(texture) ?? null);
        this.#textures.delete(texture);
    }

    /**
     * @param {string} source
     * @param {Uint8Array} colours Each has four bytes, of which the shader gets the first three.
     * @returns {Shader}
     */
    makeShader(source, colours) {
        return { source, palette: Float32Array.from(colours.filter((_, index) => index % 4 < 3), (byte) => byte / 255) };
    }

    /**
     * @param {number} red
     * @param {number} green
     * @param {number} blue
     */
    clear(red, green, blue) {
        this.#gl.clearColor(red / 255, green / 255, blue / 255, 1);
        this.#gl.clear(this.#gl.COLOR_BUFFER_BIT);
    }

    /**
     * @param {number} left
     * @param {number} top
     * @param {number} width
     * @param {number} height
     */
    setViewport(left, top, width, height) {
        // A canvas that is larger than the GPU can have gets a smaller buffer, which the browser stretches.
        const x = this.#gl.drawingBufferWidth / this.#canvas.width;
        const y = this.#gl.drawingBufferHeight / this.#canvas.height;
        this.#gl.viewport(x * left, y * (this.#canvas.height - top - height), x * Math.max(width, 0), y * Math.max(height, 0));
    }

    /** @param {number[]} view The centre, and then the size. */
    setView(...view) {
        if (view.some((number, index) => number !== this.#view[index])) {
            this.#view.set(view);
            this.#state.hasView = false;
        }
    }

    /**
     * @param {Uint8Array} vertices
     * @param {Texture | null} texture
     * @param {Shader | null} shader
     */
    draw(vertices, texture, shader) {
        const gl = this.#gl;
        if (gl.isContextLost()) {
            return;
        }
        const image = texture ?? whitePixel;
        const program = this.#use(shader ?? plainShader);
        this.#bind(image);
        if (!this.#state.hasView) {
            gl.uniform4fv(program.view, this.#view);
            this.#state.hasView = true;
        }
        if (this.#state.sizedFor?.width !== image.width || this.#state.sizedFor.height !== image.height) {
            gl.uniform2f(program.textureSize, image.width, image.height);
            this.#state.sizedFor = image;
        }
        gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW);
        gl.drawArrays(gl.TRIANGLES, 0, vertices.length / vertexBytes);
    }

    /** @param {Texture} texture */
    #bind(texture) {
        if (this.#state.texture === texture) {
            return;
        }
        this.#state.texture = texture;
        const gl = this.#gl;
        const known = this.#textures.get(texture);
        const handle = known ?? gl.createTexture();
        gl.bindTexture(gl.TEXTURE_2D, handle);
        if (known) {
            return;
        }
        this.#textures.set(texture, handle);
        gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, texture.width, texture.height, 0, gl.RGBA, gl.UNSIGNED_BYTE, texture.pixels);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, texture.hasMipmaps ? gl.LINEAR_MIPMAP_LINEAR : gl.LINEAR);
        for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) {
            gl.texParameteri(gl.TEXTURE_2D, axis, texture.repeats ? gl.REPEAT : gl.CLAMP_TO_EDGE);
        }
        if (texture.hasMipmaps) {
            gl.generateMipmap(gl.TEXTURE_2D);
        }
    }

    /** @param {Shader} shader */
    #use(shader) {
        const program = this.#programs.get(shader) ?? this.#link(shader);
        if (this.#state.program !== program) {
            this.#programs.set(shader, program);
            this.#gl.useProgram(program.program);
            this.#state = { texture: this.#state.texture, program };
        }
        return program;
    }

    /**
     * @param {Shader} shader
     * @returns {Program}
     */
    #link(shader) {
        const gl = this.#gl;
        const program = gl.createProgram();
        const stages = new Map([[gl.VERTEX_SHADER, vertexSource], [gl.FRAGMENT_SHADER, fragmentStart + shader.source]]);
        for (const [kind, source] of stages) {
            const stage = gl.createShader(kind);
            if (stage) {
                gl.shaderSource(stage, source);
                gl.compileShader(stage);
                gl.attachShader(program, stage);
            }
        }
        gl.linkProgram(program);
        if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
            throw new Error(`A shader does not compile: ${gl.getProgramInfoLog(program)}`);
        }
        gl.useProgram(program);
        if (shader.palette.length > 0) {
            gl.uniform3fv(gl.getUniformLocation(program, "palette"), shader.palette);
        }
        return { program, view: gl.getUniformLocation(program, "view"), textureSize: gl.getUniformLocation(program, "texture_size") };
    }
}
