package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"log"
	"os"
	"path/filepath"
	"slices"
)

// A situation is what a tool finds in the caches.
type situation string

const (
	emptyCaches situation = "empty caches"
	compiled    situation = "dependencies compiled"
	unchanged   situation = "nothing changed"
	afterEdit   situation = "a statement added"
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

	buildCache string            // one in which all dependencies are compiled, if any is yet
	primed     map[*tool]command // each tool's latest command, whose results are cached
}

func (l *lab) newPath() string { return filepath.Join(l.scratch, rand.Text()) }

// measure returns the least CPU time and the most memory of each trial in
// rows. The tools take turns, so that a busy spell does not hit one alone.
func (l *lab) measure(ctx context.Context, rows []row) (map[trial]cost, error) {
	l.primed = make(map[*tool]command)
	costs := make(map[trial]cost)
	for _, when := range []situation{emptyCaches, compiled, unchanged, afterEdit} {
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
func (l *lab) arrange(ctx context.Context, when situation) (env []string, err error) {
	if when == emptyCaches {
		return nil, nil
	}
	if l.buildCache != "" {
		env = []string{"GOCACHE=" + l.buildCache}
	}
	if err := l.module.compile(ctx, env); err != nil || when != afterEdit {
		return env, err
	}
	edited, err := l.module.edit(ctx, l.scratch)
	return append(env, edited), err
}

func (l *lab) run(ctx context.Context, t trial, env []string) (cost, error) {
	if err := l.prime(ctx, t); err != nil {
		return cost{}, err
	}
	if t.when == emptyCaches {
		empty := l.newPath()
		if env = []string{"GOCACHE=" + empty}; t.tool == stockVet && l.buildCache == "" {
			l.buildCache = empty // it is about to be filled
		} else {
			defer os.RemoveAll(empty)
		}
	}
	cmd := l.primed[t.tool]
	cmd.dir, cmd.env = l.module.dir, slices.Concat(cmd.env, env)
	c, err := cmd.run(ctx)
	if err == nil {
		log.Printf("%s, %s: %.2f s, %.0f MB", t.tool.name, t.when, c.cpu.Seconds(), c.megabytes)
	}
	return c, err
}

// prime makes the tool's command one that has never run, or one that has, as the trial needs.
func (l *lab) prime(ctx context.Context, t trial) (err error) {
	_, hasRun := l.primed[t.tool]
	switch {
	case t.when == emptyCaches, t.when == compiled:
		l.primed[t.tool], err = t.tool.fresh(ctx, l)
	case !hasRun:
		var env []string
		if env, err = l.arrange(ctx, compiled); err == nil {
			_, err = l.run(ctx, trial{t.tool, compiled}, env)
		}
	}
	return err
}
