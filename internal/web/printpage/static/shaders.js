// The viewer's GLSL. Colours are linear until they are written.

export const place = `#version 300 es
layout(location = 0) in vec3 vertex;
uniform mat4 pose, camera;
out vec3 place;
out float height;
void main() {
  height = vertex.z;
  place = (pose * vec4(vertex, 1)).xyz;
  gl_Position = camera * vec4(place, 1);
}`;

const common = `#version 300 es
precision highp float;
in vec3 place;
out vec4 pixel;
uniform mat4 lamp;
uniform highp sampler2DShadow shadows;

// How much of the lamp reaches a point, softened over nine taps.
float lit(vec3 point) {
  vec3 at = (lamp * vec4(point, 1)).xyz * .5 + .5;
  vec2 texel = 1.5 / vec2(textureSize(shadows, 0));
  float sum = 0.;
  for (int i = 0; i < 9; i++) sum += texture(shadows, vec3(at.xy + vec2(i % 3 - 1, i / 3 - 1) * texel, min(at.z, 1.)));
  return sum / 9.;
}

vec3 display(vec3 colour) { return pow(colour, vec3(1. / 2.2)); }
`;

export const depth = `${common}
void main() { pixel = vec4(0); }`;

export const surface = `${common}
in float height;
uniform vec3 colour, above, eye, toLamp, up;
uniform float radius, hatch, change;
void main() {
  vec3 normal = normalize(cross(dFdx(place), dFdy(place))), toEye = normalize(eye - place);
  float direct = max(dot(normal, toLamp), 0.) * lit(place + normal * radius * .005);
  float facing = max(dot(normal, toEye), 0.);
  float gleam = pow(max(dot(normal, normalize(toLamp + toEye)), 0.), 24.) * direct;
  vec3 moon = vec3(.2, .25, .3) * (.75 + .45 * dot(normal, up));
  // A floor under the colour keeps the darkest filament apart from the night.
  vec3 paint = .03 + .97 * (height > change + .01 ? above : colour);
  // A cut face is paler and hatched, as on a drawing.
  float stripe = dot(place, vec3(.8, .5, .8));
  paint = mix(paint, (1.15 * paint + .07) * (.7 + .3 * min(abs(fract(stripe) - .5) / max(fwidth(stripe), 1e-6), 1.)), hatch);
  vec3 light = paint * (moon + .2 * facing + vec3(.8, .74, .62) * direct);
  pixel = vec4(display(light + .04 * gleam), 1);
}`;

export const crease = `${common}
uniform vec3 colour;
void main() { pixel = vec4(display(colour * .12), 1) * .55; }`;

// A pool of light, ruled every 10 mm, that catches the shadow.
export const ground = `${common}
uniform vec3 centre;
uniform float radius;
void main() {
  vec2 cell = place.xy / 10., line = abs(fract(cell + .5) - .5) / fwidth(cell);
  float rule = 1. - min(min(line.x, line.y), 1.);
  float fade = 1. - smoothstep(.6, 1.7, distance(place.xy, centre.xy) / radius);
  pixel = vec4(display(vec3(.022, .05, .052) * (1. + .7 * rule) * (.3 + .7 * lit(place))), 1) * fade;
}`;
