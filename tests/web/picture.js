// picture.js CHROMIUM PAGE PNG: takes the manual's picture of the lab.
const fs = require('fs');
const {tmpdir} = require('os');
const {pathToFileURL} = require('url');
const {Visitor} = require('./visitor');

async function main() {
    const [chromium, page, path] = process.argv.slice(2);
    const profile = fs.mkdtempSync(`${tmpdir()}/platcore-web-`);
    const visitor = new Visitor(chromium, profile);
    await visitor.open(`${pathToFileURL(page)}#lab`, 1260, 770);
    await visitor.type('#jump_speed [type=number]', '3.5');
    await visitor.type('#walk_speed [type=number]', '1.5');
    fs.writeFileSync(path, (await visitor.send('Page.captureScreenshot')).data, 'base64');
    await visitor.close();
    fs.rmSync(profile, {recursive: true, maxRetries: 10});
}

main();
