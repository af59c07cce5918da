#!/usr/bin/env node
require('./commands/main.cjs');
