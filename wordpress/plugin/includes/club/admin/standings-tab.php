<?php
/** The Standings tab: any table that the board has, with its winner, its CSV and marks for fair play. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** A longer table is in the CSV. */
const MOST_STANDINGS_SHOWN = 200;

function load_standings_tab( string $action ): callable {
	$all    = Series::all();
	$series = $all[ parameter( 'series' ) ] ?? reset( $all );
	if ( ! $series ) {
		return fn() => render_notice( 'info', __( 'Publish a game with a leaderboard, and its standings will be here.', 'golf-solitaire' ) );
	}
	$date   = read_date( parameter( 'date' ) );
	$period = $date ? new Period( $series, parameter( 'table' ), $date ) : Period::opening( $series, parameter( 'table' ) );
	if ( 'download' === $action ) {
		send_standings( $period );
		exit;
	}
	enqueue_desk();
	return fn() => render_standings_tab( $period, $all );
}

/** @param Series[] $all */
function render_standings_tab( Period $period, array $all ): void {
	$standings = $period->standings();
	$shown     = array_slice( $standings, 0, MOST_STANDINGS_SHOWN );
	render_notice( 'info', pending_change_note( $period->series ) );
	if ( count( $all ) > 1 ) {
		render_choices( $period, 'series', $period->series->id, array_map( fn( Series $series ): string => series_label( $series->name ), $all ) );
	}
	$kinds = array(
		'day'    => __( 'Day', 'golf-solitaire' ),
		'week'   => __( 'Week', 'golf-solitaire' ),
		'season' => __( 'Season', 'golf-solitaire' ),
	);
	render_choices( $period, 'table', $period->kind, $kinds );
	render_heading( series_label( $period->series->name ) . ': ' . show_dates( $period->from, $period->to ), rule_of( $period ) );

	$winners = $period->season ? winners_of( $period->season, $standings ) : array();
	if ( $winners ) {
		render_winners( $winners );
	}
	render_period_buttons( $period );
	if ( ! $standings ) {
		printf( '<p>%s</p>', esc_html__( 'No scores.', 'golf-solitaire' ) );
		return;
	}
	render_fair_play( $period, $shown );
	render_standings( $shown, 'day' !== $period->kind );
	if ( count( $standings ) > count( $shown ) ) {
		/* translators: 1: how many players are shown, 2: how many there are. */
		printf( '<p>%s</p>', esc_html( sprintf( __( 'These are the first %1$d of %2$d players. The CSV has them all.', 'golf-solitaire' ), count( $shown ), count( $standings ) ) ) );
	}
}

/** @param string[] $names desk.js replaces the caveat once it has judged them. */
function render_winners( array $names ): void {
	printf(
		'<div class="notice notice-info inline golf-winners" role="status"><p>%s <strong>%s</strong></p></div>',
		/* translators: %s: one name, or a list of names. */
		esc_html( as_typed( sprintf( _n( 'The winner is %s.', 'The winners are %s.', count( $names ), 'golf-solitaire' ), wp_sprintf( '%l', $names ) ) ) ),
		esc_html__( 'Fair play is not checked yet.', 'golf-solitaire' )
	);
}

function show_dates( string $from, string $to ): string {
	/* translators: 1: the first day, 2: the last day. */
	return $from === $to ? show_date( $from ) : sprintf( __( '%1$s to %2$s', 'golf-solitaire' ), show_date( $from ), show_date( $to ) );
}

function rule_of( Period $period ): string {
	if ( 'day' === $period->kind ) {
		return __( 'Fewer strokes rank first.', 'golf-solitaire' );
	}
	$counted = $period->season ? $period->season->counted() : DAYS_COUNTED_IN_WEEK;
	/* translators: %d: how many days. */
	$rule = sprintf( _n( 'Each player’s best %d day counts. More days rank first, then fewer strokes.', 'Each player’s best %d days count. More days rank first, then fewer strokes.', $counted, 'golf-solitaire' ), $counted );
	return $period->season ? $rule . ' ' . __( 'A tie goes to the better score on the last day on which they differ.', 'golf-solitaire' ) : $rule;
}

/** @param array<string, string> $labels By the value that each gives the parameter. */
function render_choices( Period $period, string $parameter, string $current, array $labels ): void {
	echo '<p class="golf-row">';
	foreach ( $labels as $value => $label ) {
		printf(
			'<a class="button %s" href="%s" aria-current="%s">%s</a>',
			esc_attr( $value === $current ? 'button-primary' : '' ),
			esc_url( $period->address( array( $parameter => $value ) ) ),
			esc_attr( $value === $current ? 'true' : 'false' ),
			esc_html( as_typed( $label ) )
		);
	}
	echo '</p>';
}

function render_period_buttons( Period $period ): void {
	echo '<p class="golf-row">';
	$neighbours = array(
		__( 'Earlier', 'golf-solitaire' ) => $period->previous(),
		__( 'Later', 'golf-solitaire' )   => $period->next(),
	);
	foreach ( array_filter( $neighbours ) as $label => $date ) {
		render_button_link( $period->address( compact( 'date' ) ), $label );
	}
	render_button_link( action_address( $period->address(), 'download' ), __( 'Download CSV', 'golf-solitaire' ) );
	echo '</p>';
}

/** @param object[] $standings */
function render_standings( array $standings, bool $has_days ): void {
	printf( '<table class="widefat striped golf-standings"><thead><tr><th scope="col">%s</th><th scope="col">%s</th>', esc_html__( 'Place', 'golf-solitaire' ), esc_html__( 'Name', 'golf-solitaire' ) );
	if ( $has_days ) {
		printf( '<th scope="col">%s</th>', esc_html__( 'Days', 'golf-solitaire' ) );
	}
	printf( '<th scope="col">%s</th></tr></thead><tbody>', esc_html__( 'Strokes', 'golf-solitaire' ) );
	foreach ( $standings as $standing ) {
		printf( '<tr><td>%d</td><td data-player="%s">', (int) $standing->place, esc_attr( $standing->player_id ) );
		render_player( $standing->player_id, $standing->name, ! $standing->user_id );
		echo '</td>';
		if ( $has_days ) {
			printf( '<td>%d</td>', (int) $standing->days );
		}
		printf( '<td>%d</td></tr>', (int) $standing->strokes );
	}
	echo '</tbody></table>';
}
