// Draws a model with WebGL 2: one lamp with shadows, flat faces and crease lines.

import { axes, lookFrom, multiply, parallel } from "./matrix.js";
import * as shaders from "./shaders.js";

/** @import { Mesh, Model } from "./model.js" */
/** @import { Orbit } from "./orbit.js" */

/** @typedef {Record<string, number | number[]>} Uniforms */
/** @typedef {{buffer: WebGLBuffer, count: number}} Indices */
/** @typedef {{vertices: WebGLBuffer, triangles: Indices, creases: Indices}} Buffers */

const SHADOW_SIZE = 2048;

export class Renderer {
  #gl;
  #programs;
  #shadowMap;
  #shadowFrame;
  #square;
  /** @type {Buffers[]} */
  #meshes = [];

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#programs = {
      depth: link(gl, shaders.depth),
      surface: link(gl, shaders.surface),
      crease: link(gl, shaders.crease),
      ground: link(gl, shaders.ground),
    };
    this.#square = this.#upload({
      vertices: Float32Array.of(-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0),
      triangles: Uint32Array.of(0, 1, 2, 0, 2, 3),
      creases: Uint32Array.of(),
    });

    this.#shadowMap = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, this.#shadowMap);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.DEPTH_COMPONENT24, SHADOW_SIZE, SHADOW_SIZE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    this.#shadowFrame = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#shadowFrame);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, this.#shadowMap, 0);

    gl.enableVertexAttribArray(0);
    gl.enable(gl.DEPTH_TEST);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.enable(gl.POLYGON_OFFSET_FILL); // so that lines win against their own faces
    gl.polygonOffset(1, 1);
  }

  /**
   * Replaces the meshes that a model's items refer to.
   *
   * @param {Mesh[]} meshes
   */
  load(meshes) {
    for (const { vertices, triangles, creases } of this.#meshes) {
      for (const buffer of [vertices, triangles.buffer, creases.buffer]) this.#gl.deleteBuffer(buffer);
    }
    this.#meshes = meshes.map((mesh) => this.#upload(mesh));
  }

  /**
   * @param {Model} model
   * @param {ReturnType<Orbit["camera"]>} camera
   */
  draw(model, camera) {
    const gl = this.#gl;
    const { centre, radius, floor } = model;
    // The lamp follows the eye, so that undersides are lit too.
    const lampAxes = axes(camera.azimuth - 38, camera.elevation < -10 ? -50 : 38 + camera.elevation / 4);
    const lamp = multiply(parallel(1.05 * radius), lookFrom(centre, lampAxes));

    gl.bindTexture(gl.TEXTURE_2D, null);
    this.#begin(this.#shadowFrame, SHADOW_SIZE, SHADOW_SIZE);
    this.#drawItems(this.#programs.depth, { camera: lamp }, model, "triangles");

    gl.bindTexture(gl.TEXTURE_2D, this.#shadowMap);
    this.#begin(null, gl.drawingBufferWidth, gl.drawingBufferHeight);
    const shared = { camera: camera.matrix, eye: camera.eye, up: camera.facing.up, lamp, toLamp: lampAxes.back, centre, radius };
    if (camera.eye[2] > floor) {
      const half = 2 * radius;
      const pose = [half, 0, 0, 0, 0, half, 0, 0, 0, 0, 1, 0, centre[0], centre[1], floor - 0.02, 1];
      this.#use(this.#programs.ground, { ...shared, pose });
      this.#drawIndices(this.#square, "triangles");
    }
    this.#drawItems(this.#programs.surface, shared, model, "triangles");
    this.#drawItems(this.#programs.crease, shared, model, "creases");
  }

  /** @type {(target: WebGLFramebuffer | null, width: number, height: number) => void} */
  #begin(target, width, height) {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, target);
    gl.viewport(0, 0, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  }

  /** @type {(program: WebGLProgram, shared: Uniforms, model: Model, kind: "triangles" | "creases") => void} */
  #drawItems(program, shared, model, kind) {
    this.#use(program, shared);
    for (const { mesh, pose, colour, above, change, hatch } of model.items) {
      this.#use(program, { pose, colour, above, change, hatch });
      this.#drawIndices(this.#meshes[mesh], kind);
    }
  }

  /** @type {(mesh: Buffers, kind: "triangles" | "creases") => void} */
  #drawIndices(mesh, kind) {
    const gl = this.#gl;
    gl.bindBuffer(gl.ARRAY_BUFFER, mesh.vertices);
    gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, mesh[kind].buffer);
    gl.drawElements(kind === "creases" ? gl.LINES : gl.TRIANGLES, mesh[kind].count, gl.UNSIGNED_INT, 0);
  }

  /** @type {(program: WebGLProgram, uniforms: Uniforms) => void} */
  #use(program, uniforms) {
    const gl = this.#gl;
    gl.useProgram(program);
    for (const [name, value] of Object.entries(uniforms)) {
      const location = gl.getUniformLocation(program, name);
      if (typeof value === "number") gl.uniform1f(location, value);
      else if (value.length === 3) gl.uniform3fv(location, value);
      else gl.uniformMatrix4fv(location, false, value);
    }
  }

  /** @type {(mesh: Omit<Mesh, "corners">) => Buffers} */
  #upload({ vertices, triangles, creases }) {
    const gl = this.#gl;
    /** @type {(target: number, data: ArrayBufferView) => WebGLBuffer} */
    const fill = (target, data) => {
      const buffer = gl.createBuffer();
      gl.bindBuffer(target, buffer);
      gl.bufferData(target, data, gl.STATIC_DRAW);
      return buffer;
    };
    return {
      vertices: fill(gl.ARRAY_BUFFER, vertices),
      triangles: { buffer: fill(gl.ELEMENT_ARRAY_BUFFER, triangles), count: triangles.length },
      creases: { buffer: fill(gl.ELEMENT_ARRAY_BUFFER, creases), count: creases.length },
    };
  }
}

/** @type {(gl: WebGL2RenderingContext, fragment: string) => WebGLProgram} */
function link(gl, fragment) {
  const program = gl.createProgram();
  for (const [type, source] of new Map([[Number(gl.VERTEX_SHADER), shaders.place], [gl.FRAGMENT_SHADER, fragment]])) {
    const shader = gl.createShader(type);
    if (!shader) throw new Error("WebGL made no shader");
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(`WebGL: ${gl.getProgramInfoLog(program)}`);
  return program;
}
