/* global createCanvas, createGraphics, background, noStroke, fill, random, circle, sin, frameCount */
/* global translate, millis, rotate, image */
/* eslint-disable no-unused-vars -- p5 calls setup and draw */
let stamp;

function setup() {
  createCanvas(320, 240);
  stamp = createGraphics(30, 30);
  stamp.fill('gold').triangle(0, 30, 15, 0, 30, 30);
}

function draw() {
  background(20, 30, 60);
  noStroke();
  for (let i = 0; i < 12; i++) {
    fill(random(255), 20 * i, 200);
    circle(25 * i + 20, 120 + 60 * sin(frameCount / 10 + i), 22);
  }
  translate(millis() / 5, 40);
  rotate(frameCount / 20);
  image(stamp, -15, -15);
}
