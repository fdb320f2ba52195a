<?php
/** The scores as a file for a spreadsheet. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** Text that a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const NOT_READ_AS_TEXT = '/^(?:[^\p{L}\p{So}]|(?:true|false)$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\W*\d)/iu';

/** @param array<?string> $name_parts */
function start_csv( array $name_parts, string $headings ): void {
	header( 'Content-Type: text/csv; charset=utf-8' );
	header( sprintf( 'Content-Disposition: attachment; filename="%s.csv"', implode( '-', array_filter( $name_parts ) ) ) );
	// Without the mark, Excel does not read the file as UTF-8.
	echo "\u{FEFF}$headings\r\n";
}

function send_row( ...$cells ): void {
	echo implode( ',', $cells ), "\r\n";
}

function send_scores( Selection $selection ): void {
	start_csv( array( 'golf-scores', $selection->from, $selection->to ), 'date,series,place,name,player,strokes,deal,rule,replay,posted_utc' );
	// A day at a time, as a year might not fit in memory.
	foreach ( $selection->days() as $day ) {
		foreach ( $selection->on( $day ) as $score ) {
			send_row(
				$score->day,
				text_cell( $score->series ),
				$score->place,
				text_cell( $score->name ),
				$score->user_id ? "user $score->user_id" : 'guest',
				$score->strokes,
				$score->deal,
				$score->rule,
				$score->replay,
				$score->posted
			);
		}
	}
}

function send_week( Selection $week ): void {
	start_csv( array( 'golf-week', $week->from ), 'week,series,place,name,player,days,strokes' );
	$series = array();
	foreach ( $week->days() as $day ) {
		foreach ( array_filter( $week->on( $day ), fn( $score ) => $score->place ) as $score ) {
			$series[ name_key( $score->series ) ][] = $score;
		}
	}
	foreach ( $series as $scores ) {
		foreach ( week_entries( $scores ) as $entry ) {
			$player = isset( $entry['guest'] ) ? 'guest' : 'user';
			send_row( $week->from, text_cell( $scores[0]->series ), $entry['place'], text_cell( $entry['name'] ), $player, $entry['days'], $entry['strokes'] );
		}
	}
}

/** An apostrophe marks a cell as text. Where lists are parted by semicolons, each of those starts a cell too. */
function text_cell( string $text ): string {
	$text = preg_replace( '/;(?=[\s"]*[-=+@])/u', ";'", $text );
	return '"' . ( preg_match( NOT_READ_AS_TEXT, $text ) ? "'" : '' ) . str_replace( '"', '""', $text ) . '"';
}
