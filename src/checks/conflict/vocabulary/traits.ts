// What kind of word an English headword is. The other languages inherit this through their translations.

/** Verbs that only ask for their object to be there: "add a comment" and "write a comment" say the same. */
export const LIGHT_VERBS = `use, add, write, create, put, keep, have, start, end, set, define, declare, apply, ensure, enforce,
  specify, follow, work, cover, model, represent, express, allow, support, expose, lay out, enable`;

export const VERBS = `handle, manage, delete, edit, run, store, show, print, send, check, fix, throw, catch, return, explain, describe, reply,
  summary, apologize, praise, guess, suggest, disable, debug, suppress, ignore, commit, push, force push, merge, rebase, squash,
  amend, stash, stage, tag, fetch, pull, clone, mock, deploy, publish, install, upgrade, pin, log, cache, retry, encrypt, hash,
  compress, sign, translate, release, rename, move, copy, read, open, close, call, load, split, group, sort, wrap, wait, search, mark, quote,
  link, share, round, restart, overwrite, mutate, refactor, export, import, review, test, build, format, lint, typecheck, plan,
  mask, implementation, indent, name, comment, documentation, annotate, prefix, suffix, chain, cast, inline, extract, inject, pass,
  parse, serialize, escape, sanitize, normalize, convert, trim, truncate, paginate, batch, queue, poll, stream, upload, download,
  bundle, minify, vendor, fork, rollback, reset, rotate, redact, notify, report, tell, list, cite, reference, refer, address, assign,
  request, reject, accept, fail, abort, stop, continue, block, lock, hide, reuse, duplicate, repeat, replace, rewrite, extend, nest,
  destructure, capitalize, spell, number, label, style, align, separate, combine, version, track, measure, benchmark, profile,
  seed, index, join, select, filter, access, connect, serve, host, mount, schedule, record, collect, hardcode, config, treat, scope,
  design, draw, embed, preload, prefetch, memoize, await, spawn, kill, resolve, compare, pad, ping, post, submit, disclose, reveal,
  delegate, detect, flag, migration, mention, allocate, encoding, swap, listen, secure,  soft delete, hard delete, credit, redirect, archive, anonymize, scale, backup, guard, protect,  throttle, debounce, flatten,
  freeze, clone, initialize, instantiate, register, subscribe, dispatch, compute, calculate, estimate, bold, italicize, highlight, center,
  animate, attach, mirror, proxy, forward, sync, flush, clear, invalidate, evict, warm, shard, partition, denormalize, localize, abbreviate,
  spell out, introduce, greet, thank, address, assert, stub, simulate, reproduce, bisect, cherry pick, vendor, patch, downgrade, uninstall,
  provision, destroy, restore, scan, audit, monitor, alert, trace, sample, obfuscate, compile, transpile, inherit, override, overload,
  shadow, reassign, unwrap, panic, exit, crash, propagate, swallow, bubble, concatenate, interpolate, iterate, recurse, shuffle, sleep,
  expire, acknowledge, aggregate, announce, authorization, authentication, autosave, avert, bake, bind, blur, book, boot, broadcast, bypass,
  calibrate, cancel, capture, categorize, charge, clamp, classify, clean, clip, coerce, collapse, confine, consolidate, consume, contact,
  correct, count, crop, decode, decompress, decouple, decrypt, deduplicate, deduct, defer, deliver, deny, deprecate, derive, deserialize,
  detach, dim, disconnect, dismiss, distribute, divide, drain, dump, elevate, enqueue, enumerate, erode, escalate, evaluate, expand,
  fade, fake, feed, fill, find, flash, fold, gather, grant, hoist, hyphenate, impute, increase, decrease, increment, infer, inspect,
  instrument, integrate, intercept, interrupt, invent, invite, isolate, lower, mix, multiply, narrow, obtain, offload, optimize,
  organize, outline, paraphrase, paste, pause, pay, play, populate, precompute, prepare, prepend, promote, proofread, quantize,
  quarantine, rank, reboot, rebuild, recompute, recreate, reduce, refresh, refund, regenerate, reindex, reload, remind, renew, reopen,
  reorder, replicate, rerun, resample, reschedule, reserve, resize, restrict, resume, retrain, retrieve, reverse, revoke, rewrap,
  scrape, scroll, scrub, seal, shorten, shrink, shut, simplify, smooth, snap, standardize, subtract, surround, suspend, switch,
  tokenize, train, transcode, transfer, transform, triage, trust, tune, turn, underline, unlock, unpack, unsubscribe, warn, watch, weigh`;

/** Words too general to tell one rule or situation from another. */
export const WEAK = `code, file, project, repository, new, existing, task, thing, rule, convention, guideline, guide, standard, general,
  practice, best, preference, personal, global instruction, instruction, agent, assistant, note, team, standing, default, default value, good,
  clear, proper, appropriate, consistent, plain, simple, explicit, own, whole, entire, full, single, other, same, source, git, system, target, few, actual, entirely, completely, see, contributor, everywhere, generic,
  level, style, coding, overview, principle, core, basic, common, key point, workflow, process, policy, requirement, time, case, kind,
  native, top level, closing, final, small, little, extra, additional, usual, normal, regular, relevant, necessary, possible, current,
  finished, done, complete, language, long, length, total, value, base, approach, pattern, layout, syntax, operator, keyword, statement,
  directive, block of, piece, part, first time, way, me, user facing, outgoing, tooling, misc, habit, gut, vorgabe, regel, konvention,
  grundregel, persönlich, allgemein, richtlinie, hinweis`;

/** A word that makes a prohibition one of degree: "no unnecessary comments" leaves room for comments. */
export const DEGREE = `unnecessary, unnecessarily, excessive, excessively, needless, redundant, overuse, overly, obvious, premature,
  blindly, over engineer, over engineering, alternate, solely, alone, many, much, heavy, heavily, unneeded, unnötig, überflüssig, übermäßig`;

/** `unit = base × factor`. Any other noun after a number counts as its own unit. */
export const UNITS: Readonly<Record<string, readonly [base: string, factor: number]>> = {
  millisecond: ['time', 0.001],
  seconds: ['time', 1],
  minute: ['time', 60],
  hour: ['time', 3600],
  day: ['time', 86_400],
  week: ['time', 604_800],
  month: ['time', 2_592_000],
  year: ['time', 31_536_000],
  byte: ['size', 1],
  kilobyte: ['size', 1024],
  megabyte: ['size', 1024 ** 2],
  gigabyte: ['size', 1024 ** 3],
  terabyte: ['size', 1024 ** 4],
  microsecond: ['time', 0.000_001],
  hz: ['frequency', 1],
  khz: ['frequency', 1e3],
  mhz: ['frequency', 1e6],
  ghz: ['frequency', 1e9],
  kbps: ['bit rate', 1e3],
  mbps: ['bit rate', 1e6],
  millimeter: ['distance', 1],
  centimeter: ['distance', 10],
  meter: ['distance', 1e3],
  kilometer: ['distance', 1e6],
  gram: ['mass', 1],
  kilogram: ['mass', 1e3],
  millivolt: ['voltage', 1],
  volt: ['voltage', 1e3],
  percent: ['percent', 1],
  character: ['character', 1],
  pixel: ['pixel', 1],
  attempt: ['retry', 1],
};

/** A unit that a bare number has beside this word. */
export const IMPLIED_UNITS: Readonly<Record<string, string>> = {
  'line length': 'character',
  indent: 'space',
  coverage: 'percent',
  retry: 'retry',
};

/** In a heading or label, these mark what follows as shown or described, and not as ordered. */
export const QUOTING = `example, bad, wrong, incorrect, anti pattern, antipattern, pitfall, mistake, symptom, troubleshooting, smell,
  red flag, problem, background, pros, cons, rationalization, falsch, schlecht`;

/** Acts that deal with a thing without wanting it. */
export const REMEDIES = `delete, replace, disable, reject, report, check, convert, migration, fix, flag, mask, redact, search, scan, suppress, ignore, block,
  rewrite, refactor, move, review, read, explain, documentation, hide, escape, rotate, encrypt, hash, treat, mark, accept, mock, load,
  uninstall, swap, turn, split, warn, find, watch, detect, extract, deprecate, isolate, quarantine, revoke, scrub, sanitize, simplify, reduce,
  truncate, shorten, deny, escalate, alert, audit, fail, abort, kill, dismiss, translate, upgrade, rollback, resolve`;

/** As a heading, these sort rules by their theme. Any other word may name the case that the rules below are for. */
export const SECTIONS = `security, performance, test, name, format, lint, documentation, communication, reply, tone, architecture, design,
  structure, organization, quality, safety, error, handle, dependency, tool, command, setup, development, environment, commit, branch,
  review, collaboration, behavior, constraint, boundary, hygiene, maintenance, operation, infrastructure, data, config, stack, tech,
  technology, checklist, reminder, tip, default, etiquette, housekeeping, accessibility, privacy, log, type, syntax, manage`;

/** Words with so many uses that two rules which share nothing else are about different things. */
export const BROAD = `assume, suggest, reply, session, resource, backend, frontend, patch, design, handle, manage, ui, http, import, export, release, extension, endpoint, instance, body, run, edit, read, open, close, call, check, describe, show, send, load, fix, return, store, move, pass, list, tell,
  name, mark, report, request, reference, access, stop, continue, fail, block, accept, reject, build, test, format, review, plan,
  replace, select, treat, feature, type, argument, api, implementation, scope, version, directory, function, object, data, user, error,
  state, role, context, content, text, message, field, item, module, component, service, tool, command, path, line, section, step,
  result, logic, behavior, detail, model, config, documentation, dependency, latest, abstraction, string, number, key, id, script, print,
  performance, readability, simplicity, maintainability, speed, clarity, brevity, flexibility, modularity, quality, efficiency, correctness`;

/** Words of programming that also have an everyday sense, or one in a user interface. */
export const HOMONYMS = `merge, push, pull, commit, stage, fork, squash, tab, space, class, quote, thread, comment, label, tag, table, view, hook, branch, token, cookie, container, port, stream,
  window, icon, link, image, loop, map, index, flag, lock, queue, pool, shell, stack, tree, root, snapshot, header, export, import, period,
  key, template, fixture, seed, driver, bus, frame, layer, mask, channel, socket, signal, trigger, cursor, bucket, cluster, sheet, filter,
  alias, anchor, badge, banner, board, bridge, bundle, card, cell, clock, crate, draft, gem, grid, monitor, promise, sandbox, slot, sleep, stash, wheel`;

/** Beside one of these, a homonym has its programming sense. */
export const CODING = `branch, main, pull request, remote, edit, fix, lockfile, step, function, variable, constant, argument, module, interface, method, type, regex, loop, import, export, indent, component,
  service, test, commit, string, declaration, explain, documentation, logic, query, database, public, private, model, block`;
