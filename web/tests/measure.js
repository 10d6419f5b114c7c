// Measures the site in Chromium with no GPU: node web/tests/measure.js REPLAY TICK. docs/browser.md has the results.
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launch, Server, Tab, until } from './browser.js';

const [replay, tick] = process.argv.slice(2);
const VIEWPORT = { width: 1280, height: 720 };
const TEN_MEGABITS = { latency: 20, download: 10e6 / 8, upload: 10e6 / 8 };

async function measureStart(browser) {
    const server = await Server.start();
    const tab = await Tab.open(browser, 'about:blank', { viewport: VIEWPORT });
    await tab.page.emulateNetworkConditions(TEN_MEGABITS);
    await tab.page.goto(server.url);
    const report = async what => console.log(`${what}: ${Math.round(await tab.look(() => performance.now()))} ms`);
    await tab.shows(/^Ionwake: Start/);
    await report('the title at 10 Mbit/s');
    await tab.choose('Start', 'Launch');
    await tab.shows(/^Playing/);
    await report('stage 1, launched at once');
    await tab.page.close();
    server.stop();
}

// Runs in the page: notes when each frame begins, and how long the page's callback for it takes.
function timeFrames() {
    const request = window.requestAnimationFrame;
    window.timings = [];
    window.requestAnimationFrame = callback => request(time => {
        const began = performance.now();
        callback(time);
        window.timings.push([time, performance.now() - began]);
    });
}

async function measureFrames(browser, query, slowdown) {
    const server = await Server.start();
    const tab = await Tab.open(browser, server.url + query, { viewport: VIEWPORT, prepare: timeFrames });
    await tab.shows(/^Ionwake: Start/);
    await tab.keeps(JSON.parse(await tab.text('release')));
    await tab.drop(path.resolve(replay));
    await tab.choose('Watch');
    const now = async () => {
        const [, minutes, seconds] = /(\d+):(\d+)\./.exec(await tab.text()) ?? [];
        return (60 * minutes + Number(seconds)) * 60;
    };
    // It plays the last stretch at its own pace, slowed already, so that the resolution has settled.
    await until('the replay to come near the tick', async () => {
        for (let jumps = Math.min(20, (tick - 750 - await now()) / 300); jumps > 0; jumps--) {
            await tab.page.keyboard.press('ArrowRight');
            await tab.frames(2);
        }
        return await now() >= tick - 750;
    });
    const ticksLeft = tick - await now();
    await tab.page.emulateCPUThrottling(slowdown);
    await sleep(ticksLeft * 1000 / 60);
    await tab.protocol.send('Performance.enable', { timeDomain: 'threadTicks' });
    const [timings, size] = await tab.look(async () => {
        window.timings = [];
        await new Promise(resolve => setTimeout(resolve, 10000));
        return [window.timings, ['width', 'height'].map(side => document.getElementById('canvas')[side]).join('x')];
    });
    const { metrics } = await tab.protocol.send('Performance.getMetrics');
    const processor = metrics.find(({ name }) => name === 'TaskDuration').value * 1000 / timings.length;
    const work = timings.map(([, milliseconds]) => milliseconds).sort((a, b) => a - b);
    const rate = (timings.length - 1) * 1000 / (timings.at(-1)[0] - timings[0][0]);
    const [median, slow] = [0.5, 0.99].map(share => work[Math.floor(work.length * share)].toFixed(1));
    console.log(`${size}, slowed ${slowdown} times: ${rate.toFixed(1)} frames a second; median ${median} ms, 99th percentile ${slow} ms; ` +
        `${processor.toFixed(1)} ms of processor time a frame, sound included`);
    await tab.page.close();
    server.stop();
}

if (!replay || !/^\d+$/.test(tick)) {
    console.error('Usage: node web/tests/measure.js REPLAY TICK');
    process.exit(2);
}
const chromium = await launch();
await measureStart(chromium);
await measureFrames(chromium, '?resolution=full', 1);
await measureFrames(chromium, '?resolution=full', 4);
await measureFrames(chromium, '', 4);
await chromium.close();
