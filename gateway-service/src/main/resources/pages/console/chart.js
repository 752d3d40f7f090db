import { tags, useEffect, useRef } from "../common/dom.js";
import { locale } from "../common/language.js";
import uPlot from "../vendor/uplot.js";
import { wallTime, zone } from "./zones.js";

const { div, h2, section } = tags;
const COLOURS = ["#1d4f9c", "#c9300f", "#17663a", "#b87700", "#7a3fa0", "#00798c", "#625e59"];
const HEIGHT = 170;

const DAY = 86_400;

function options(labels, width, summed) {
  const short = new Intl.NumberFormat(locale(), { notation: "compact" });
  const grid = { stroke: "#eeeae4", width: 1 };
  const atRest = (values) => (summed ? values.reduce((sum, one) => sum + one, 0) : values.at(-1));
  const value = (plot, number, line, index) =>
    (index === null ? atRest(plot.data[line]) : number)?.toLocaleString(locale()) ?? "–";
  const tick = (plot, seconds) => {
    const time = wallTime(seconds * 1000, zone());
    return plot.scales.x.max - plot.scales.x.min > DAY ? time.slice(5, 16).replace("T", " ") : time.slice(11);
  };
  return {
    width,
    height: HEIGHT,
    scales: { y: { range: (_, least, most) => [0, Math.max(4, (most ?? 0) * 1.1)] } },
    axes: [
      {
        grid,
        ticks: grid,
        space: 90,
        size: 30,
        values: (plot, ticks) => ticks.map((seconds) => (seconds % 1 ? "" : tick(plot, seconds))),
      },
      { grid, ticks: grid, size: 48, values: (_, ticks) => ticks.map(short.format) },
    ],
    series: [
      { value: () => "" },
      ...labels.map((label, n) => ({
        label,
        value,
        width: 2,
        points: { show: false },
        stroke: COLOURS[n % COLOURS.length],
        dash: n < COLOURS.length ? [] : [6, 4],
      })),
    ],
  };
}

/** Lines over time. Each of `lines` is a label and its values, and the legend gives the latest as text, or the sum. */
export function Chart({ title, seconds, lines, summed }) {
  const place = useRef();
  const plot = useRef();
  const labels = lines.map(([label]) => label);
  const data = [seconds, ...lines.map(([, values]) => values)];
  useEffect(() => {
    const made = new uPlot(options(labels, place.current.clientWidth, summed), data, place.current);
    const sizes = new ResizeObserver(
      ([{ contentRect }]) =>
        made.width !== contentRect.width && made.setSize({ width: contentRect.width, height: HEIGHT }),
    );
    sizes.observe(place.current);
    plot.current = made;
    return () => {
      sizes.disconnect();
      made.destroy();
    };
  }, [labels.join("\n")]);
  useEffect(() => plot.current.setData(data), [data.join()]);
  return section({ class: "card" }, h2(title), div({ ref: place }));
}
