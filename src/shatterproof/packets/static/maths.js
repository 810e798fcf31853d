"use strict";
// What the other scripts share, and a quick preview of the maths in a comment.
// The student's page is typeset by shatterproof itself, which knows more of LaTeX.

const packet = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const say = (name, gaps = {}) => packet.words[name].replace(/\{(\w+)\}/g, (_, key) => gaps[key]);
const shown = (points) =>
  points.toLocaleString(packet.language, { maximumFractionDigits: 4, useGrouping: false });

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function mathElement(tag, ...children) {
  const made = document.createElementNS("http://www.w3.org/1998/Math/MathML", tag);
  made.append(...children);
  return made;
}

const ALPHABETS = { mathbb: "Bbb", mathcal: "mscr", mathbf: "mbf" };
const ACCENTS = { hat: "ˆ", bar: "¯", overline: "¯", tilde: "˜", vec: "→" };

function formula(latex) {
  const tokens = latex.match(/\\(?:text|mathrm|operatorname)\{[^{}]*\}|\\[a-z]+|\\.|\d+(?:\.\d+)?|\S/giu) ?? [];

  function row() {
    const parts = [];
    while (tokens.length && tokens[0] !== "}") {
      const scripts = {};
      while (["_", "^"].includes(tokens[0])) scripts[tokens.shift()] = atom();
      const tag = `m${scripts._ ? "sub" : ""}${scripts["^"] ? "sup" : ""}`;
      const marks = [scripts._, scripts["^"]].filter(Boolean);
      parts.push(marks.length ? mathElement(tag, parts.pop() ?? mathElement("mrow"), ...marks) : atom());
    }
    tokens.shift();
    return mathElement("mrow", ...parts);
  }

  function atom() {
    const token = tokens.shift() ?? "";
    return token === "{" ? row() : token[0] === "\\" ? command(token.slice(1)) : character(token);
  }

  function command(name) {
    if (name.includes("{") && name.length > 1) return mathElement("mtext", name.split(/[{}]/)[1].replaceAll(" ", "\xa0"));
    if (/^[dt]?frac$/.test(name)) return mathElement("mfrac", atom(), atom());
    if (name === "sqrt") return mathElement("msqrt", atom());
    if (name === "binom") {
      const stack = mathElement("mfrac", atom(), atom());
      stack.setAttribute("linethickness", "0");
      return mathElement("mrow", mathElement("mo", "("), stack, mathElement("mo", ")"));
    }
    if (Object.hasOwn(ACCENTS, name)) return mathElement("mover", atom(), mathElement("mo", ACCENTS[name]));
    if (Object.hasOwn(ALPHABETS, name)) {
      const letters = [...atom().textContent];
      return mathElement("mi", letters.map((one) => packet.symbols[ALPHABETS[name] + one] ?? one).join(""));
    }
    if (/^(left|right|[bB]igg?|q?quad|[,;! ])$/.test(name)) return mathElement("mrow");
    if (Object.hasOwn(packet.symbols, name)) return character(packet.symbols[name]);
    return name.length > 1 ? mathElement("mtext", `${name}\u2009`) : character(name === "|" ? "‖" : name);
  }

  function character(text) {
    const made = mathElement(/\d/.test(text) ? "mn" : /[\p{L}∅∞]/u.test(text) ? "mi" : "mo", text.replace("-", "−"));
    made.setAttribute("stretchy", "false");
    return made;
  }

  return mathElement("math", row());
}

function typeset(text) {
  const pieces = text.split(/\$\$?([^$]+)\$\$?|\\[([]([^]+?)\\[)\]]/);
  return pieces.flatMap((piece, at) => (!piece ? [] : at % 3 ? formula(piece) : piece));
}
