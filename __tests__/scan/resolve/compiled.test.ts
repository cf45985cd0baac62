import { expect, test } from '@jest/globals';
import { found, lines } from '../../support/scan.js';

test('Go: the standard library, required modules and its own packages', async () => {
  const committed = {
    'go.mod': lines('module acme.io/shop', 'require (', '\tgithub.com/go-chi/chi/v5 v5.0.0', ')'),
    'cart/cart.go': 'package cart\n',
  };
  const paths = [
    'net/http',
    'github.com/go-chi/chi/v5/middleware',
    'acme.io/shop/cart',
    'acme.io/shop/basket',
    'github.com/go-chi/magic',
    'strngs',
  ];
  const source = lines('package main', ...paths.map((path) => `import "${path}"`));
  expect(await found('imports', committed, { 'main.go': source })).toEqual([
    'main.go:5 acme.io/shop/basket',
    'main.go:6 github.com/go-chi/magic',
    'main.go:7 strngs',
  ]);
});

test('Java: fails a missing class of its own, and warns about a library that no build file names', async () => {
  const committed = {
    'pom.xml': '<dependency><groupId>com.google.guava</groupId></dependency>',
    'src/main/java/shop/cart/Cart.java': 'package shop.cart; public class Cart {}',
  };
  const names = [
    'java.util.List; import module java.base',
    'shop.cart.Cart.Line',
    'static shop.cart.Cart.of',
    'shop.cart.*',
    'com.google.common.base.Strings',
    'shop.cart.Basket',
    'org.magic.Wand',
  ];
  const source = lines(...names.map((name) => `import ${name};`), 'class App {}');
  expect(await found('imports', committed, { 'App.java': source })).toEqual([
    'App.java:6 shop.cart.Basket',
    'App.java:7 org.magic.Wand (advisory)',
  ]);
});

test('Rust: crates, modules in files, and names that the file has brought in', async () => {
  const committed = {
    'Cargo.toml': lines('[package]', 'name = "shop"', '[dependencies]', 'serde-json = "1"'),
    'src/cart/mod.rs': 'pub mod line; pub enum Kind { A }',
    'src/cart/line.rs': '',
  };
  const source = lines(
    'mod cart;',
    'use std::{fmt, io::{self, Read}};',
    'use serde_json::Value; use fmt::Write;',
    'use crate::cart::{line::Line, Kind::A};',
    'mod basket;',
    'use magic::Wand;',
    'use crate::cart::rows::Row;',
    'use anyhow;',
    '#[cfg(test)] mod tests { use super::*; }',
  );
  expect(await found('imports', committed, { 'src/lib.rs': source })).toEqual([
    'src/lib.rs:5 basket',
    'src/lib.rs:6 magic',
    'src/lib.rs:7 crate::cart::rows',
    'src/lib.rs:8 anyhow',
  ]);
});
