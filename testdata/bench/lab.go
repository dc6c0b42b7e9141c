package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"log"
	"path/filepath"
	"slices"
)

// A situation is what a tool finds in its cache.
type situation string

const (
	firstRun  situation = "first run"
	unchanged situation = "nothing changed"
	afterEdit situation = "one file edited"
)

// A trial is a tool in a situation.
type trial struct {
	tool *tool
	when situation
}

// A lab runs trials on one module.
type lab struct {
	module  *module
	scratch string
	count   int
	primed  map[*tool]command // each tool's latest command, whose results are cached
}

func (l *lab) newPath() string { return filepath.Join(l.scratch, rand.Text()) }

// measure returns the least CPU time and the most memory of each trial in
// rows. The tools take turns, so that a busy spell does not hit one alone.
func (l *lab) measure(ctx context.Context, rows []row) (map[trial]cost, error) {
	log.Printf("compiling %s", l.module.dir)
	if err := l.module.compile(ctx, nil); err != nil {
		return nil, err
	}
	l.primed = make(map[*tool]command)
	costs := make(map[trial]cost)
	for _, when := range []situation{firstRun, unchanged, afterEdit} {
		tools := toolsFor(rows, when)
		for round := 0; round < l.count && len(tools) > 0; round++ {
			env, err := l.arrange(ctx, when)
			if err != nil {
				return nil, err
			}
			for _, tool := range tools {
				t := trial{tool, when}
				c, err := l.run(ctx, t, env)
				if err != nil {
					return nil, err
				}
				costs[t] = cost{min(c.cpu, cmp.Or(costs[t].cpu, c.cpu)), max(c.megabytes, costs[t].megabytes)}
			}
		}
	}
	return costs, nil
}

func toolsFor(rows []row, when situation) (tools []*tool) {
	for _, r := range rows {
		for _, t := range []*tool{r.ours, r.theirs} {
			if r.when == when && !slices.Contains(tools, t) {
				tools = append(tools, t)
			}
		}
	}
	return tools
}

// arrange returns the environment for one round of trials.
func (l *lab) arrange(ctx context.Context, when situation) ([]string, error) {
	if when != afterEdit {
		return nil, nil
	}
	env, err := l.module.edit(ctx, l.scratch)
	if err != nil {
		return nil, err
	}
	return env, l.module.compile(ctx, env)
}

func (l *lab) run(ctx context.Context, t trial, env []string) (cost, error) {
	if _, ok := l.primed[t.tool]; !ok && t.when != firstRun {
		if _, err := l.run(ctx, trial{t.tool, firstRun}, nil); err != nil {
			return cost{}, err
		}
	}
	if t.when == firstRun {
		fresh, err := t.tool.fresh(ctx, l)
		if err != nil {
			return cost{}, err
		}
		l.primed[t.tool] = fresh
	}
	cmd := l.primed[t.tool]
	cmd.dir, cmd.env = l.module.dir, slices.Concat(cmd.env, env)
	c, err := cmd.run(ctx)
	if err == nil {
		log.Printf("%s, %s: %.2f s, %.0f MB", t.tool.name, t.when, c.cpu.Seconds(), c.megabytes)
	}
	return c, err
}
